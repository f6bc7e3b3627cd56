package robotune.tuning;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import robotune.battle.Matchup;
import robotune.battle.Scenario;
import robotune.space.Parameter;

/**
 * A tuning file with everything resolved and checked: the problem that a run solves.
 *
 * @param start a value for every parameter of the subject: the first genome, the baseline, and the
 *     values that are not tuned; it may lie outside the tuned ranges
 * @param tuned the parameters to search, with the ranges to search them in
 * @param heldOut opponents that the search never meets, reported on at the end
 */
public record Tuning(
    Subject subject,
    Map<String, String> start,
    List<Parameter> tuned,
    Scenario scenario,
    List<Matchup> heldOut,
    Effort effort) {

  /** How hard to search; null leaves it to the search. */
  public record Effort(
      @Nullable Integer population, @Nullable Long budget, @Nullable Duration time) {}
}
