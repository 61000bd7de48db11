package dev.parley.generator.people;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parley.generator.random.Rng;
import dev.parley.generator.text.Tables;
import dev.parley.value.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PeopleTest {
  private static final LocalDate TODAY = LocalDate.of(2026, 6, 1);

  @TempDir Path folder;

  @Test
  void nobodyCanBeMistakenForAnother() {
    List<Person> people = new People(new Tables(null)).draw(5_000, TODAY, Rng.seeded(1));
    assertThat(people.stream().map(Person::id).distinct()).hasSize(5_000);
    assertThat(people.stream().map(Person::email).distinct()).hasSize(5_000);
    assertThat(people.stream().map(one -> one.name() + one.home().place().zip()).distinct())
        .hasSize(5_000);
  }

  @Test
  void aZipCodeGetsBackTheZeroThatASpreadsheetDropped() throws IOException {
    Person person = withPlace("Boston,ma,2116,bos").draw(1, TODAY, Rng.seeded(1)).get(0);
    assertThat(person.home().place()).isEqualTo(new Home.Place("Boston", "MA", "02116", "BOS"));
  }

  @Test
  void tablesTooSmallForTheCrowdAreRefused() throws IOException {
    People people = withPlace("Boston,MA,02116,BOS");
    assertThatThrownBy(() -> people.draw(20_000, TODAY, Rng.seeded(1)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("too few names and places");
  }

  private People withPlace(String row) throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("people")).resolve("places.csv"),
        "city,state,zip,airport\n" + row);
    return new People(new Tables(folder));
  }
}
