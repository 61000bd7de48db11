package dev.parley.value;

import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;

/** Pairs as many wanted things as possible with offered ones, each of which serves only once. */
public final class Pairing {
  private final int offered;
  private final BiPredicate<Integer, Integer> fits;
  private final Map<Integer, Integer> wantedByOffer = new TreeMap<>();

  private Pairing(int offered, BiPredicate<Integer, Integer> fits) {
    this.offered = offered;
    this.fits = fits;
  }

  /**
   * For the index of each offer that is used, the index of the wanted thing that it serves. Each
   * takes the earliest free offer, and displaces another only if none is free.
   */
  public static Map<Integer, Integer> of(
      int wanted, int offered, BiPredicate<Integer, Integer> fits) {
    Pairing pairing = new Pairing(offered, fits);
    for (int one = 0; one < wanted; one++) {
      pairing.place(one, new BitSet());
    }
    return pairing.wantedByOffer;
  }

  private boolean place(int one, BitSet tried) {
    for (int offer = 0; offer < offered; offer++) {
      if (!wantedByOffer.containsKey(offer) && fits.test(one, offer)) {
        wantedByOffer.put(offer, one);
        return true;
      }
    }
    for (int offer = 0; offer < offered; offer++) {
      Integer holder = wantedByOffer.get(offer);
      if (holder != null && !tried.get(offer) && fits.test(one, offer)) {
        tried.set(offer);
        if (place(holder, tried)) {
          wantedByOffer.put(offer, one);
          return true;
        }
      }
    }
    return false;
  }
}
