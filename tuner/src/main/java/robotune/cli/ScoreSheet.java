package robotune.cli;

import java.io.PrintWriter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import robotune.battle.BattleColumns;
import robotune.battle.BattleException;
import robotune.battle.BattleResult;
import robotune.battle.Estimate;
import robotune.battle.Measure;
import robotune.battle.NoContest;
import robotune.battle.Objective;
import robotune.battle.Outcome;
import robotune.battle.Tally;
import robotune.io.CsvLines;
import robotune.report.Table;
import robotune.report.Words;
import robotune.run.ResultRow;
import robotune.tuning.Trial;

/** What {@code evaluate} prints: a row a battle as they end, or a table at the end. */
final class ScoreSheet implements Trial.Listener {
  private final Trial trial;
  private final boolean csv;
  private final PrintWriter out;
  private final Tally tally;
  private @Nullable String handlerError;

  ScoreSheet(Trial trial, boolean csv, PrintWriter out) {
    this.trial = trial;
    this.csv = csv;
    this.out = out;
    tally = new Tally(trial.scenario());
    if (csv) {
      CsvLines.print(out, BattleColumns.HEADER);
    }
  }

  @Override
  public void fought(int matchup, long seed, Outcome outcome) {
    if (outcome instanceof NoContest crash) {
      String battle = " (against " + label(matchup) + ", battle seed " + seed + ")\n";
      throw new BattleException((crash.cause() + battle + crash.stackTrace()).strip(), true);
    }
    BattleResult battle = outcome.orThrow();
    handlerError =
        handlerError == null && battle.own().faults().any()
            ? battle.own().faults().first()
            : handlerError;
    if (csv) {
      CsvLines.print(out, BattleColumns.row(label(matchup), seed, battle));
    } else {
      tally.add(matchup, battle);
    }
  }

  void finish(PrintWriter err) {
    if (handlerError != null) {
      err.println("An event handler threw, which Robocode lets pass: " + handlerError.strip());
    }
    if (csv) {
      return;
    }
    Objective objective = trial.scenario().objective();
    Measure measure = objective.measure();
    Table table = new Table("Opponent", objective.unit(), "95% interval", "Rounds won");
    for (int i = 0; i < trial.scenario().matchups().size(); i++) {
      row(table, Words.opponent(label(i)), tally.of(i, measure), tally.of(i, Measure.WIN_PERCENT));
    }
    row(table, ResultRow.ALL, tally.objective(), tally.overall(Measure.WIN_PERCENT));
    out.printf(
        Locale.ROOT,
        "%s, %d x %d rounds an opponent%n%n",
        trial.subject().robot().name(),
        trial.battles(),
        trial.scenario().rules().rounds());
    table.print(out);
  }

  private void row(Table table, String name, Estimate score, Estimate wins) {
    Objective objective = trial.scenario().objective();
    double top = objective == Objective.BULLET_DAMAGE ? Double.MAX_VALUE : 100;
    double bottom = objective == Objective.ENERGY_CONSERVED ? -Double.MAX_VALUE : 0;
    String interval =
        Words.fitness(Math.max(bottom, score.low()))
            + " to "
            + Words.fitness(Math.min(top, score.high()));
    table.row(
        name,
        Words.fitness(score.mean()),
        Double.isNaN(score.error()) ? "-" : interval,
        String.format(Locale.ROOT, "%.0f%%", wins.mean()));
  }

  private String label(int matchup) {
    return trial.scenario().matchups().get(matchup).label();
  }
}
