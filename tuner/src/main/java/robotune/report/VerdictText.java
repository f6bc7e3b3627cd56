package robotune.report;

import java.io.PrintWriter;
import org.apache.commons.text.WordUtils;
import robotune.run.Result;
import robotune.run.ResultRow;
import robotune.run.Run;

/** Prints a finished run's verdict: start against best, for each opponent and overall. */
public final class VerdictText {
  static final int LINE = 90;

  private VerdictText() {}

  /** Prints nothing for a run that has no final check yet. */
  public static void print(Run run, PrintWriter out) {
    run.result().ifPresent(result -> print(run, result, out));
  }

  private static void print(Run run, Result result, PrintWriter out) {
    Table table =
        new Table("opponent", "start", "", "best", "", "difference", "95% interval", "rounds won");
    Verdict verdict = Verdict.of(run, result);
    verdict.rows().forEach(row -> add(table, row));
    table.print(out);
    out.println();
    out.println(verdict.headline());
    out.println(WordUtils.wrap(verdict.evidence(), LINE));
    run.crashLog().ifPresent(log -> out.println("Some genomes crashed the robot: see " + log));
    out.println();
    out.println("Next: " + Verdict.exportCommand(run));
  }

  private static void add(Table table, ResultRow row) {
    table.row(
        Verdict.label(row),
        Words.score(row.start().objective().mean()),
        Words.margin(row.start().objective()),
        Words.score(row.best().objective().mean()),
        Words.margin(row.best().objective()),
        Words.signed(row.difference().mean()),
        Words.span(row.difference()),
        Words.score(row.best().winPercent()) + "%");
  }
}
