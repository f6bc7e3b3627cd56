package robotune.tuning;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.function.Uncheck;
import robotune.battle.BattleRunner;
import robotune.battle.Estimate;
import robotune.battle.NoContest;
import robotune.battle.Tally;
import robotune.io.Cells;
import robotune.io.CsvLines;
import robotune.io.InputException;

/** Scores genomes that arrive as CSV, answering each row at once, for an outside optimiser. */
public final class GenomeStream {
  private static final List<String> HEADER =
      List.of("id", "score", "standard_error", "rounds", "crash");

  private final Trial usual;
  private final PrintWriter out;
  private long rounds;
  private long crashes;

  /** The usual trial gives all that a row leaves out. */
  public GenomeStream(Trial usual, PrintWriter out) {
    this.usual = usual;
    this.out = out;
  }

  public void answer(String sourceName, InputStream in, BattleRunner runner)
      throws InterruptedException {
    try {
      BattleQueue.run(runner, queue -> plan(sourceName, in, queue));
    } catch (UncheckedIOException e) {
      throw e.getCause() instanceof CSVException bad
          ? new InputException(sourceName + " is not CSV: " + bad.getMessage(), e)
          : e;
    }
  }

  public long rounds() {
    return rounds;
  }

  /** How many genomes got no score because the robot crashed with them. */
  public long crashes() {
    return crashes;
  }

  private void plan(String sourceName, InputStream in, BattleQueue queue) {
    CSVParser parser = Uncheck.get(() -> CSVFormat.DEFAULT.parse(new InputStreamReader(in, UTF_8)));
    Iterator<CSVRecord> records = parser.iterator();
    if (!records.hasNext()) {
      throw new InputException(sourceName + " is empty. Begin with a row of column names.");
    }
    GenomeRows rows = new GenomeRows(sourceName, usual, records.next().toList());
    queue.then(() -> CsvLines.print(out, HEADER));
    while (records.hasNext()) {
      CSVRecord cells = records.next();
      int line = (int) parser.getCurrentLineNumber();
      // A spreadsheet saves its empty rows as commas.
      if (cells.size() == 1 || !cells.stream().allMatch(String::isBlank)) {
        enqueue(rows.read(cells.toList(), line, cells.getRecordNumber() - 1), queue);
      }
    }
  }

  private void enqueue(GenomeRows.Row row, BattleQueue queue) {
    Tally tally = new Tally(row.trial().scenario());
    Set<String> causes = new LinkedHashSet<>();
    row.trial()
        .enqueue(
            queue,
            (matchup, seed, outcome) -> {
              if (outcome instanceof NoContest crash) {
                causes.add(crash.cause());
              } else {
                tally.add(matchup, outcome.orThrow());
              }
            });
    queue.then(() -> reply(row, tally, causes.stream().findFirst()));
  }

  private void reply(GenomeRows.Row row, Tally tally, Optional<String> crash) {
    Estimate score = crash.isEmpty() ? tally.objective() : new Estimate(Double.NaN, Double.NaN, 0);
    rounds += row.trial().rounds();
    crashes += crash.isEmpty() ? 0 : 1;
    CsvLines.print(
        out,
        List.of(
            Cells.text(row.id()),
            Cells.number(score.mean()),
            Cells.number(score.error()),
            row.trial().rounds(),
            Cells.text(crash.orElse(""))));
  }
}
