package robotune.challenge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import robotune.battle.Objective;
import robotune.battle.Rules;
import robotune.config.ValueCheck;
import robotune.io.Advice;
import robotune.io.InputException;
import robotune.io.TextFile;
import robotune.text.PropertiesText;

/** Reads a RoboRunner challenge: a name, a score mode, the rounds, a field, then the opponents. */
final class RrcFile {
  private static final Map<String, Objective> MODES =
      new TreeMap<>(
          Map.of(
              "PERCENT_SCORE", Objective.APS,
              "SURVIVAL_FIRSTS", Objective.SURVIVAL_FIRSTS,
              "SURVIVAL_SCORE", Objective.SURVIVAL_SCORE,
              "BULLET_DAMAGE", Objective.BULLET_DAMAGE,
              "MOVEMENT_CHALLENGE", Objective.ENERGY_CONSERVED,
              "ENERGY_CONSERVED", Objective.ENERGY_CONSERVED));

  private final TextFile file;
  private final Deque<Line> lines = new ArrayDeque<>();

  private record Line(String text, int number) {}

  private RrcFile(TextFile file) {
    this.file = file;
    List<String> all = file.text().lines().map(String::strip).toList();
    for (int i = 0; i < all.size(); i++) {
      String text = all.get(i);
      if (!text.isEmpty() && !text.startsWith("#")) {
        lines.add(new Line(text, i + 1));
      }
    }
  }

  static Challenge parse(TextFile file) {
    return new RrcFile(file).challenge();
  }

  private Challenge challenge() {
    next("name");
    Objective objective = objective(next("score mode"));
    Rules rules = Rules.DUEL.withRounds(number(next("rounds"), "rounds", 1, Challenge.MAX_ROUNDS));
    if (!lines.isEmpty() && lines.element().text.matches("[\\d.,+-]+")) {
      int width = number(next("width"), "width", Challenge.MIN_SIDE, Challenge.MAX_SIDE);
      int height = number(next("height"), "height", Challenge.MIN_SIDE, Challenge.MAX_SIDE);
      rules = rules.withField(width, height);
    }
    List<Challenge.NamedMatchup> matchups = new ArrayList<>();
    for (List<Challenge.NamedMatchup> group : groups()) {
      // The total is the mean of the groups' means.
      group.forEach(
          each ->
              matchups.add(
                  new Challenge.NamedMatchup(each.names(), 1.0 / group.size(), each.place())));
    }
    if (matchups.isEmpty()) {
      throw new InputException(file.name() + " names no opponent. List them one a line.");
    }
    return new Challenge(matchups, rules, objective);
  }

  private List<List<Challenge.NamedMatchup>> groups() {
    List<Challenge.NamedMatchup> ungrouped = new ArrayList<>();
    List<List<Challenge.NamedMatchup>> groups = new ArrayList<>(List.of(ungrouped));
    Line opening = null;
    for (Line line : lines) {
      if (line.text.contains("#")) {
        // RoboRunner skips such a line whole, which is seldom what its author meant.
        throw file.problem(line.number, "a comment needs a line of its own, starting with #.");
      } else if (line.text.endsWith("{") && opening == null) {
        opening = line;
        groups.add(new ArrayList<>());
      } else if (line.text.equals("}") && opening != null) {
        opening = null;
      } else if (line.text.contains("{") || line.text.contains("}")) {
        throw file.problem(line.number, "a group is \"Name {\", an opponent a line, then \"}\".");
      } else {
        (opening == null ? ungrouped : groups.get(groups.size() - 1))
            .add(Challenge.NamedMatchup.of(line.text, file.place(line.number)));
      }
    }
    if (opening != null) {
      throw file.problem(opening.number, "this group is never closed. End it with \"}\".");
    }
    return groups;
  }

  private Objective objective(Line line) {
    String typed = line.text.toUpperCase(Locale.ROOT).replace(' ', '_');
    return MODES.entrySet().stream()
        .filter(mode -> typed.contains(mode.getKey()))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElseThrow(
            () ->
                file.problem(
                    line.number,
                    "\""
                        + line.text
                        + "\" is not a score mode, which follows the challenge's name. "
                        + Advice.nearestOrAll(typed, MODES.keySet())));
  }

  private int number(Line line, String name, int min, int max) {
    String text = line.text.replaceFirst("(?i)rounds?$", "").strip();
    PropertiesText.Entry entry = new PropertiesText.Entry(name, text, line.number);
    return (int) ValueCheck.whole(file.name(), entry, min, max);
  }

  private Line next(String part) {
    if (lines.isEmpty()) {
      throw new InputException(
          file.name()
              + " ends before its "
              + part
              + ". A challenge has a name, a score mode,"
              + " the rounds and the opponents, each on a line.");
    }
    return lines.remove();
  }
}
