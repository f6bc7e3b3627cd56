package robotune.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import robotune.run.Interval;
import robotune.tuning.Tuning;

class ComparisonTest {
  private final Landscape land = new Landscape(1, 2, 1, 5);
  private final Tuning tuning = land.tuning(5, Runs.budget(1));

  @Test
  void stopsEarlyWhenTheAnswerIsClear() {
    Comparison comparison = compare(with("x0", "-1"), 1);
    assertThat(comparison.lead().high()).isNegative();
    assertThat(comparison.battles()).isEqualTo(8);
  }

  @Test
  void equalConfigsAreRarelyToldApartThoughItLooksAgainAndAgain() {
    int falseAlarms = 0;
    for (int seed = 0; seed < 100; seed++) {
      // An unused value changes the luck and nothing else.
      falseAlarms += compare(with("choice0b0", "0.123"), seed).lead().excludesZero() ? 1 : 0;
    }
    assertThat(falseAlarms).isLessThanOrEqualTo(7);
  }

  @Test
  void aConfigDoesNotDifferFromItself() {
    assertThat(compare(tuning.start(), 1).lead()).isEqualTo(new Interval(0, 0, 0));
  }

  private Map<String, String> with(String name, String value) {
    Map<String, String> config = new HashMap<>(tuning.start());
    config.put(name, value);
    return config;
  }

  private Comparison compare(Map<String, String> config, long seed) {
    Comparison comparison = new Comparison(tuning.scenario(), 64);
    comparison.fight(
        tuning.subject(),
        config,
        tuning.start(),
        seed,
        new InstantRunner(land::fight),
        Runs.SILENT);
    return comparison;
  }
}
