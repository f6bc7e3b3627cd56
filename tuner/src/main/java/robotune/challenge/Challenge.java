package robotune.challenge;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import robotune.battle.Objective;
import robotune.battle.RobotJar;
import robotune.battle.Rules;
import robotune.io.InputException;
import robotune.io.TextFile;

/** Opponents by name, with the rules and the score that a file or the options ask for. */
public record Challenge(List<NamedMatchup> matchups, Rules rules, Objective objective) {
  public static final int MIN_SIDE = 400;
  public static final int MAX_SIDE = 5000;
  public static final int MAX_ROUNDS = 100_000;

  /**
   * The opponents of one battle.
   *
   * @param place where they are named, for messages
   */
  public record NamedMatchup(List<String> names, double weight, String place) {
    /** Several names are joined by commas. */
    public static NamedMatchup of(String names, String place) {
      List<String> each =
          Stream.of(names.split(",")).map(String::strip).filter(name -> !name.isEmpty()).toList();
      if (each.isEmpty()) {
        throw new InputException(place + ": no opponent is named.");
      }
      return new NamedMatchup(each, 1, place);
    }
  }

  public static Challenge read(Path path, RobotJar robot) {
    TextFile file = TextFile.read(path, TextFile.MAX_BYTES);
    String name = file.name().toLowerCase(Locale.ROOT);
    // Notepad likes to add .txt.
    return name.endsWith(".battle")
            || (!name.endsWith(".rrc") && file.text().contains("robocode.battle"))
        ? BattleFile.parse(file, robot)
        : RrcFile.parse(file);
  }
}
