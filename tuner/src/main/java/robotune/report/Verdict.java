package robotune.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import robotune.io.ShellWords;
import robotune.run.Interval;
import robotune.run.Result;
import robotune.run.ResultRow;
import robotune.run.Run;

/** What a run's final check says, in the words that the terminal and the page share. */
public record Verdict(Result result, String unit) {

  static Verdict of(Run run, Result result) {
    return new Verdict(result, run.tuning().scenario().objective().unit());
  }

  public static String exportCommand(Run run) {
    return "robotune export " + ShellWords.quote(run.folder()) + " --jar tuned.jar";
  }

  public String headline() {
    if (result.keptStart()) {
      return "The search found nothing clearly better, so the start config is kept.";
    }
    return result.all().difference().excludesZero()
        ? "The tuned config beats the start config."
        : "The tuned config leads the start config, but the lead may be luck.";
  }

  public String evidence() {
    ResultRow all = result.all();
    return "Genome "
        + result.genome()
        + " scores "
        + Words.score(all.best().objective().mean())
        + " "
        + unit
        + " and the start config "
        + Words.score(all.start().objective().mean())
        + ", on battles that the search never saw: a difference of "
        + Words.signed(all.difference().mean())
        + " (95% interval "
        + Words.span(all.difference())
        + ").";
  }

  /** The opponents that the search met, the total over them, then those held out. */
  public List<ResultRow> rows() {
    List<ResultRow> rows = new ArrayList<>(result.opponents());
    rows.add(result.all());
    rows.sort(Comparator.comparing(ResultRow::heldOut));
    return rows;
  }

  /** The page's style for a difference. */
  public static String tone(Interval difference) {
    if (!difference.excludesZero()) {
      return "unsure";
    }
    return difference.mean() > 0 ? "good" : "bad";
  }

  public static String label(ResultRow row) {
    return Words.opponent(row.opponent()) + (row.heldOut() ? " (held out)" : "");
  }
}
