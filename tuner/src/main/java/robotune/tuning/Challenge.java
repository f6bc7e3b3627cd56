package robotune.tuning;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import robotune.battle.Objective;
import robotune.battle.RobotJar;
import robotune.battle.Rules;
import robotune.io.InputException;

/** Opponents by name, with the rules and the score that a file or the options ask for. */
record Challenge(List<Lineup> lineups, Rules rules, Objective objective) {
  static final int MIN_SIDE = 400;
  static final int MAX_SIDE = 5000;
  static final int MAX_ROUNDS = 100_000;

  /**
   * The opponents of one battle.
   *
   * @param place where they are named, for messages
   */
  record Lineup(List<String> names, double weight, String place) {
    /** Several names are joined by commas. */
    static Lineup of(String names, String place) {
      List<String> each =
          Stream.of(names.split(",")).map(String::strip).filter(name -> !name.isEmpty()).toList();
      if (each.isEmpty()) {
        throw new InputException(place + ": no opponent is named.");
      }
      return new Lineup(each, 1, place);
    }
  }

  static Challenge read(Path path, RobotJar robot) {
    TextFile file = TextFile.read(path, TextFile.MAX_BYTES);
    String name = file.name().toLowerCase(Locale.ROOT);
    // Notepad likes to add .txt.
    return name.endsWith(".battle")
            || (!name.endsWith(".rrc") && file.text().contains("robocode.battle"))
        ? BattleFile.parse(file, robot)
        : RrcFile.parse(file);
  }
}
