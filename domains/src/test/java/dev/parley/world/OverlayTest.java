package dev.parley.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.value.Json;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class OverlayTest {
  record Item(String id, String shelf, Integer count) {}

  private static final Table<Item> ITEMS = Table.of("items", Item.class, Item::id);
  private static final Index<Item> BY_SHELF = ITEMS.indexedBy(Item::shelf);
  private static final Schema SCHEMA = Schema.of(ITEMS);
  private static final List<Item> STOCK =
      List.of(new Item("0", "a", 1), new Item("1", "b", 2), new Item("2", "a", 3));
  private static final World WORLD = World.builder().addAll(ITEMS, STOCK).build();

  @Property(seed = "3")
  void behavesLikeACopyOfTheWholeTable(
      @ForAll @Size(max = 12) List<@IntRange(min = 0, max = 59) Integer> writes) {
    Map<String, Item> copy = new TreeMap<>();
    STOCK.forEach(item -> copy.put(item.id(), item));
    Overlay overlay = apply(writes, copy);

    assertThat(overlay.all(ITEMS)).containsExactlyInAnyOrderElementsOf(copy.values());
    assertThat(overlay.where(BY_SHELF, "a"))
        .containsExactlyInAnyOrderElementsOf(
            copy.values().stream().filter(item -> item.shelf().equals("a")).toList());
    assertThat(WORLD.all(ITEMS)).isEqualTo(STOCK);
  }

  @Property(seed = "5", maxDiscardRatio = 20)
  void workComesToTheSameOnAnyWorldThatFitsItsFootprint(
      @ForAll @Size(max = 3) List<@IntRange(min = 0, max = 59) Integer> first,
      @ForAll @Size(max = 3) List<@IntRange(min = 0, max = 59) Integer> second) {
    Overlay other = apply(second, new TreeMap<>());
    ReadSet reads = new ReadSet(apply(first, new TreeMap<>()));
    Overlay done = countShelf(reads.watched());

    Assume.that(reads.fits(other));
    assertThat(other.with(reads.writes(done)).differencesFrom(countShelf(other))).isEmpty();
  }

  @Test
  void aFootprintFitsAWorldUnlessWhatItAskedAboutHasChanged() {
    ReadSet reads = new ReadSet(WORLD.overlay());
    countShelf(reads.watched());

    assertThat(reads.fits(with(new Item("0", "a", 9)))).isTrue();
    assertThat(reads.fits(with(new Item("0", "b", 1)))).isFalse();
    assertThat(reads.fits(with(new Item("2", "a", 9)))).isFalse();
  }

  private static Overlay with(Item item) {
    Transaction db = WORLD.overlay().begin();
    db.put(ITEMS, item);
    return db.commit();
  }

  private static Overlay countShelf(Overlay world) {
    Transaction db = world.begin();
    db.put(ITEMS, new Item("2", "c", db.where(BY_SHELF, "b").stream().mapToInt(Item::count).sum()));
    return db.commit();
  }

  @Property(seed = "4")
  void itsChangesSurviveAsATasksInitialData(
      @ForAll @Size(max = 12) List<@IntRange(min = 0, max = 59) Integer> writes) {
    Overlay overlay = apply(writes, new TreeMap<>());
    JsonNode patch = SCHEMA.patchOf(overlay.changesSince(WORLD.overlay()));

    assertThat(SCHEMA.patched("test", WORLD.overlay(), patch).changesSince(overlay)).isEmpty();
  }

  @Test
  void aChangeThatIsUndoneIsNoChange() {
    Transaction db = WORLD.overlay().begin();
    db.put(ITEMS, new Item("0", "z", 9));
    Overlay fork = db.commit();
    db.put(ITEMS, STOCK.get(0));

    assertThat(db.commit().changesSince(WORLD.overlay())).isEmpty();
    assertThat(fork.get(ITEMS, "0").shelf()).isEqualTo("z");
  }

  @Test
  void initialDataForAnUnknownTableListsTheRealOnes() {
    assertThatThrownBy(
            () ->
                SCHEMA.patched(
                    "Task t", WORLD.overlay(), Json.object().set("itmes", Json.object())))
        .hasMessage("Task t: there is no table \"itmes\". The tables are items.");
  }

  private static Overlay apply(List<Integer> writes, Map<String, Item> copy) {
    Transaction db = WORLD.overlay().begin();
    for (int write : writes) {
      String id = Integer.toString(write % 5);
      if (write < 15) {
        db.delete(ITEMS, id);
        copy.remove(id);
      } else {
        copy.put(id, db.put(ITEMS, new Item(id, write % 2 == 0 ? "a" : "b", write)));
      }
    }
    return db.commit();
  }
}
