package robotune.tuning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import robotune.challenge.Challenge;
import robotune.config.ConfigFile;
import robotune.config.ValueCheck;
import robotune.io.Advice;
import robotune.io.TextFile;
import robotune.text.PropertiesText;

/** Turns rows of CSV into trials. An empty cell or a missing column keeps the usual value. */
final class GenomeRows {
  private static final List<String> SETTINGS = List.of("id", "seed", "rounds", "battles");

  private final TextFile source;
  private final Trial usual;
  private final List<String> header;
  private final Set<String> parameters = new LinkedHashSet<>();

  /** A trial and the name to answer it under. */
  record Row(String id, Trial trial) {}

  GenomeRows(String sourceName, Trial usual, List<String> header) {
    this.source = new TextFile(sourceName, "");
    this.usual = usual;
    this.header = header.stream().map(name -> name.replace("\uFEFF", "").strip()).toList();
    usual.subject().parameters().forEach(parameter -> parameters.add(parameter.name()));
    List<String> known = Stream.concat(SETTINGS.stream(), parameters.stream()).toList();
    for (String column : this.header) {
      if (!known.contains(column)) {
        boolean joined = column.contains(";") || column.contains("\t");
        String advice =
            joined ? "Separate columns with commas." : Advice.nearestOrAll(column, known);
        throw source.problem(1, "unknown column \"" + column + "\". " + advice);
      }
      if (Collections.frequency(this.header, column) > 1) {
        throw source.problem(1, "the column " + column + " is there twice. Keep only one.");
      }
    }
  }

  Row read(List<String> cells, int line, long number) {
    if (cells.size() != header.size()) {
      String counts = cells.size() + " cells under " + header.size() + " columns.";
      throw source.problem(line, counts + " Numbers take a decimal point.");
    }
    List<PropertiesText.Entry> values = new ArrayList<>();
    Map<String, PropertiesText.Entry> settings = new HashMap<>();
    for (int i = 0; i < cells.size(); i++) {
      PropertiesText.Entry cell =
          new PropertiesText.Entry(header.get(i), cells.get(i).strip(), line);
      if (!cell.value().isEmpty() && parameters.contains(cell.key())) {
        values.add(cell);
      } else if (!cell.value().isEmpty()) {
        settings.put(cell.key(), cell);
      }
    }
    int rounds = usual.scenario().rules().rounds();
    Trial trial =
        new Trial(
            usual.subject(),
            ConfigFile.overlay(usual.subject(), usual.config(), source.name(), values),
            usual
                .scenario()
                .withRounds(count(settings.get("rounds"), Challenge.MAX_ROUNDS, rounds)),
            count(settings.get("battles"), Trial.MAX_BATTLES, usual.battles()),
            seed(settings.get("seed")));
    PropertiesText.Entry id = settings.get("id");
    return new Row(id == null ? String.valueOf(number) : id.value(), trial);
  }

  private int count(PropertiesText.@Nullable Entry cell, int max, int otherwise) {
    return cell == null ? otherwise : (int) ValueCheck.whole(source.name(), cell, 1, max);
  }

  private long seed(PropertiesText.@Nullable Entry cell) {
    if (cell == null) {
      return usual.seed();
    }
    try {
      return Long.parseLong(cell.value());
    } catch (NumberFormatException e) {
      throw source.problem(cell.line(), "seed = \"" + cell.value() + "\" is not a whole number.");
    }
  }
}
