package robotune.run;

import java.util.ArrayList;
import java.util.List;
import robotune.battle.Measure;
import robotune.battle.Objective;
import robotune.battle.Tally;
import robotune.io.Cells;

/**
 * The final check against one opponent, or against all.
 *
 * @param heldOut whether the search never met this opponent
 * @param battles fought by each side
 * @param difference best less start by the run's objective, on paired battles
 */
public record ResultRow(
    String opponent, boolean heldOut, int battles, Side best, Side start, Interval difference) {
  public static final String ALL = "all";

  /** How one config did. */
  public record Side(Interval scorePercent, double winPercent, Interval objective) {

    /** Against all opponents. */
    public static Side of(Tally tally) {
      return new Side(
          Interval.of(tally.overall(Measure.SCORE_PERCENT)),
          tally.overall(Measure.WIN_PERCENT).mean(),
          Interval.of(tally.objective()));
    }

    public static Side of(Tally tally, int matchup, Objective objective) {
      return new Side(
          Interval.of(tally.of(matchup, Measure.SCORE_PERCENT)),
          tally.of(matchup, Measure.WIN_PERCENT).mean(),
          Interval.of(tally.of(matchup, objective.measure())));
    }

    static List<String> header(String prefix) {
      return List.of(
              "score_percent",
              "low",
              "high",
              "win_percent",
              "objective",
              "objective_low",
              "objective_high")
          .stream()
          .map(column -> prefix + column)
          .toList();
    }

    static Side read(CsvRow row, String prefix) {
      return new Side(
          Interval.read(row, prefix + "score_percent", prefix),
          row.number(prefix + "win_percent"),
          Interval.read(row, prefix + "objective", prefix + "objective_"));
    }

    List<String> cells() {
      List<String> cells = new ArrayList<>(scorePercent.cells());
      cells.add(Cells.number(winPercent));
      cells.addAll(objective.cells());
      return cells;
    }
  }
}
