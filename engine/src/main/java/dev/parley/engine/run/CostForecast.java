package dev.parley.engine.run;

import java.util.HashSet;
import java.util.Set;

/**
 * What an open conversation can be expected to cost, in US dollars. It errs high, since money that
 * is held back is spent later, and money on a conversation that never finishes is lost.
 *
 * <p>Short conversations finish first, so the finished ones mislead for a while. The forecast
 * starts from a guess, and trusts them more each time that a whole batch has closed. A batch is the
 * conversations that were open at one moment.
 */
final class CostForecast {
  /**
   * The guess is that a conversation costs this many of the dearest call, or more once one has run
   * long.
   */
  private static final int CALLS = 50;

  private final int guessWeight;
  private final Set<Integer> batch = new HashSet<>();
  private int batchSize;
  private int trusted;
  private double dearestCall;
  private double dearest;
  private double cheapest = Double.POSITIVE_INFINITY;
  private double sum;
  private double sumOfSquares;
  private int finished;

  /** The guess weighs as much as {@code guessWeight} finished conversations. */
  CostForecast(double probeCost, int guessWeight) {
    this.dearestCall = probeCost;
    this.guessWeight = guessWeight;
  }

  /** Counts a call, after which its conversation has cost {@code soFar}. */
  void called(double cost, double soFar) {
    dearestCall = Math.max(dearestCall, cost);
    dearest = Math.max(dearest, soFar);
  }

  /** {@code open} holds the conversations that were open until now, this one among them. */
  void finished(int id, double cost, Set<Integer> open) {
    finished++;
    sum += cost;
    sumOfSquares += cost * cost;
    cheapest = Math.min(cheapest, cost);
    if (batch.isEmpty()) {
      batch.addAll(open);
      batchSize = batch.size();
    }
    closed(id);
  }

  /** A conversation is no longer open, finished or not. */
  void closed(int id) {
    if (batch.remove(id) && batch.isEmpty()) {
      trusted += batchSize;
    }
  }

  /** A whole conversation. The mean is weighted by cost, as dear ones stay open longer. */
  double conversation() {
    double guess = Math.max(CALLS * dearestCall, 4 * dearest);
    double seen = sum == 0 ? 0 : sumOfSquares / sum;
    return (guessWeight * guess + trusted * seen) / (guessWeight + trusted);
  }

  /** The rest of a conversation. One that has run long may well cost as much again. */
  double rest(double soFar) {
    return Math.max(conversation() - soFar, soFar);
  }

  double dearestCall() {
    return dearestCall;
  }

  double dearestConversation() {
    return dearest;
  }

  boolean hasFinished() {
    return finished > 0;
  }

  /** Of the finished conversations, of which there must be one. */
  double mean() {
    return sum / finished;
  }

  /** Whether this sum is plainly too little for so many conversations. */
  boolean rulesOut(int conversations, double dollars) {
    return hasFinished() && conversations * cheapest > 2 * dollars;
  }
}
