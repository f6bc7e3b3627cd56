package robotune.battle;

import java.util.List;

/** Whom a robot is judged against, under which rules, and by what. Labels are distinct. */
public record Scenario(List<Matchup> matchups, Rules rules, Objective objective) {

  /** A battle of the scenario's real length. */
  public BattleRequest request(RobotJar robot, RobotValues values, int matchup, long seed) {
    return new BattleRequest(robot, values, matchups.get(matchup).opponents(), rules, seed);
  }

  public Scenario withRounds(int rounds) {
    return new Scenario(matchups, rules.withRounds(rounds), objective);
  }
}
