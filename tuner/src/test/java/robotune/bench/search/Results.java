package robotune.bench.search;

import static java.nio.file.StandardOpenOption.APPEND;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;
import org.hipparchus.stat.descriptive.DescriptiveStatistics;
import robotune.report.Table;

/** The benchmark's results so far, kept in a CSV file so that it can stop and go on. */
final class Results {
  private static final CSVFormat FORMAT = CSVFormat.DEFAULT.builder().setHeader().get();

  /** The ends of the claimed interval are NaN for a method that claims none. */
  record Row(
      String problem,
      Method method,
      long seed,
      long budget,
      double score,
      double low,
      double high) {}

  private final Path file;
  private final List<Row> rows = new ArrayList<>();

  Results(Path file) throws IOException {
    this.file = file;
    if (!Files.exists(file)) {
      Files.createDirectories(file.toAbsolutePath().getParent());
      Files.writeString(file, "problem,method,seed,budget,score,low,high\n");
    }
    try (Reader reader = Files.newBufferedReader(file)) {
      for (var cells : FORMAT.parse(reader)) {
        rows.add(
            new Row(
                cells.get(0),
                Method.valueOf(cells.get(1)),
                Long.parseLong(cells.get(2)),
                Long.parseLong(cells.get(3)),
                Double.parseDouble(cells.get(4)),
                Double.parseDouble(cells.get(5)),
                Double.parseDouble(cells.get(6))));
      }
    }
  }

  synchronized boolean has(String problem, Method method, long seed, long budget) {
    return of(problem, method, budget).stream().anyMatch(row -> row.seed == seed);
  }

  synchronized void add(Row row) throws IOException {
    Files.writeString(
        file,
        CSVFormat.DEFAULT.format(
                row.problem, row.method, row.seed, row.budget, row.score, row.low, row.high)
            + "\n",
        APPEND);
    rows.add(row);
  }

  /** Medians over the seeds, with the quartiles and the number of seeds. */
  void print(String problem, List<Long> budgets, PrintWriter out) {
    List<String> headings = new ArrayList<>(List.of(problem));
    budgets.forEach(budget -> headings.add(budget + " rounds"));
    Table table = new Table(headings.toArray(String[]::new));
    for (Method method : Method.values()) {
      List<Object> cells = new ArrayList<>(List.of(method));
      budgets.forEach(budget -> cells.add(summary(of(problem, method, budget))));
      table.row(cells.toArray());
    }
    table.print(out);
    List<Row> claims =
        budgets.stream().flatMap(budget -> of(problem, Method.ROBOTUNE, budget).stream()).toList();
    long held =
        claims.stream().filter(row -> row.low <= row.score && row.score <= row.high).count();
    out.printf(
        "Robotune's interval held the judged score in %d of %d runs.%n%n", held, claims.size());
  }

  private List<Row> of(String problem, Method method, long budget) {
    return rows.stream()
        .filter(row -> row.problem.equals(problem) && row.method == method && row.budget == budget)
        .toList();
  }

  private static String summary(List<Row> rows) {
    DescriptiveStatistics scores =
        new DescriptiveStatistics(rows.stream().mapToDouble(Row::score).toArray());
    return rows.isEmpty()
        ? "-"
        : String.format(
            Locale.ROOT,
            "%.2f (%.2f to %.2f), %d",
            scores.getPercentile(50),
            scores.getPercentile(25),
            scores.getPercentile(75),
            rows.size());
  }
}
