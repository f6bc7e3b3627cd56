package robotune.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import robocode.BattleResults;
import robocode.control.BattleSpecification;
import robocode.control.BattlefieldSpecification;
import robocode.control.RandomFactory;
import robocode.control.RobocodeEngine;
import robocode.control.RobotSpecification;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.BattleCompletedEvent;
import robocode.control.events.RoundEndedEvent;
import robotune.battle.Seeds;

/**
 * A JVM that holds an unmodified {@link RobocodeEngine}. A line of input is a battle: seed, rounds,
 * width, height and robots, with tabs between. A line of output is the robots' scores.
 */
public final class UnmodifiedEngine extends BattleAdaptor {
  private long seed;
  private BattleResults[] results;

  public static void main(String[] args) throws IOException {
    BufferedReader battles = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    PrintStream answers = System.out;
    System.setOut(System.err);
    RobocodeEngine.setLogMessagesEnabled(false);
    RobocodeEngine engine = new RobocodeEngine(new File(args[0]));
    UnmodifiedEngine listener = new UnmodifiedEngine();
    engine.addBattleListener(listener);
    Map<String, RobotSpecification[]> lineups = new HashMap<>();
    for (String line = battles.readLine(); line != null; line = battles.readLine()) {
      String[] words = line.split("\t");
      listener.seed = Long.parseLong(words[0]);
      listener.results = new BattleResults[0];
      RobotSpecification[] robots = lineups.computeIfAbsent(words[4], engine::getLocalRepository);
      if (robots.length < words[4].split(",").length) {
        answers.println();
        continue;
      }
      listener.seedRound(0);
      engine.runBattle(
          new BattleSpecification(
              Integer.parseInt(words[1]),
              new BattlefieldSpecification(Integer.parseInt(words[2]), Integer.parseInt(words[3])),
              robots),
          true);
      answers.println(
          Arrays.stream(listener.results)
              .map(result -> Integer.toString(result.getScore()))
              .collect(Collectors.joining(" ")));
    }
    System.exit(0);
  }

  @Override
  public void onRoundEnded(RoundEndedEvent event) {
    seedRound(event.getRound() + 1);
  }

  @Override
  public void onBattleCompleted(BattleCompletedEvent event) {
    results = event.getIndexedResults();
  }

  private void seedRound(int round) {
    RandomFactory.getRandom().setSeed(Seeds.derive(seed, round));
  }
}
