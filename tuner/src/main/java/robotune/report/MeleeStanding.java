package robotune.report;

import java.util.Comparator;
import java.util.List;
import robotune.run.Interval;

/**
 * How one robot did in a melee.
 *
 * @param points Robocode's total score, per battle
 * @param scoreAgainst the user's robot's score percentage against this one; unknown for itself
 */
public record MeleeStanding(
    String robot, double points, double winPercent, int crashes, Interval scoreAgainst) {
  static final Comparator<MeleeStanding> BEST_FIRST =
      Comparator.comparingDouble(each -> -each.points);

  static Table table(List<MeleeStanding> standings) {
    Table table =
        new Table(
            "Standings", "Points", "Rounds won", "Crashes", "Score against it", "95% interval");
    standings.forEach(
        each ->
            table.row(
                each.robot,
                Math.round(each.points),
                Words.percent(each.winPercent),
                each.crashes,
                Words.score(each.scoreAgainst.mean()),
                Words.range(each.scoreAgainst)));
    return table;
  }
}
