package robotune.battle;

import java.util.List;
import java.util.stream.Collectors;

/** One opponent, or several for a melee, and its weight in the overall score. */
public record Matchup(List<RobotJar> opponents, double weight) {

  public static Matchup duel(RobotJar opponent) {
    return new Matchup(List.of(opponent), 1);
  }

  /** The text of the {@code opponent} column. */
  public String label() {
    return opponents.stream().map(RobotJar::name).collect(Collectors.joining(", "));
  }
}
