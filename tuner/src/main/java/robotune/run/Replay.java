package robotune.run;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import robotune.battle.BattleRequest;
import robotune.battle.BattleResult;
import robotune.battle.Measure;
import robotune.battle.Recording;
import robotune.battle.RobotJar;
import robotune.io.AtomicFile;
import robotune.io.InputException;

/**
 * Battles on one seed, as {@code replay.json} holds them and the page draws them.
 *
 * @param robots the tuned robot, then its opponents
 */
public record Replay(int width, int height, long seed, List<String> robots, List<Take> takes) {
  static final String FILE = "replay.json";

  private static final int MAX_NUMBERS = 350_000;

  /**
   * One config's battle.
   *
   * @param turns for each round and turn: x, y, the body's, gun's and radar's heading in degrees,
   *     and tenths of energy (-1 when dead) of each tank; then x, y, tenths of power and the owner
   *     of each bullet
   */
  public record Take(
      String title, int rounds, double scorePercent, List<List<List<Integer>>> turns) {

    /** Keeps the first rounds, but stops where the page would get heavy. */
    public static Take of(String title, BattleResult battle) {
      List<List<List<Integer>>> turns = new ArrayList<>();
      long room = MAX_NUMBERS;
      for (List<Recording.Frame> frames : Objects.requireNonNull(battle.recording()).rounds()) {
        List<List<Integer>> round = new ArrayList<>();
        for (int turn = 0; turn < frames.size() && room > 0; turn++) {
          round.add(numbers(frames.get(turn)));
          room -= round.get(turn).size();
        }
        if (turns.isEmpty() || round.size() == frames.size()) {
          turns.add(round);
        }
      }
      return new Take(title, battle.rounds(), Measure.SCORE_PERCENT.of(battle), turns);
    }
  }

  public static Replay of(BattleRequest battle, List<Take> takes) {
    return new Replay(
        battle.rules().width(),
        battle.rules().height(),
        battle.seed(),
        battle.robots().stream().map(RobotJar::name).toList(),
        takes);
  }

  /** The replay that the run recorded at its end, if it got that far. */
  public static Optional<Replay> storedIn(Run run) throws IOException {
    Path file = run.folder().resolve(FILE);
    try {
      return Files.exists(file)
          ? Optional.ofNullable(new Gson().fromJson(Files.readString(file), Replay.class))
          : Optional.empty();
    } catch (JsonParseException e) {
      throw new InputException(file + " is damaged. Delete it for a report without a replay.", e);
    }
  }

  public void storeIn(Run run) throws IOException {
    AtomicFile.write(run.folder().resolve(FILE), new Gson().toJson(this));
  }

  private static List<Integer> numbers(Recording.Frame frame) {
    List<Integer> numbers = new ArrayList<>();
    for (Recording.Tank tank : frame.tanks()) {
      numbers.addAll(
          List.of(
              Math.round(tank.x()),
              Math.round(tank.y()),
              degrees(tank.body()),
              degrees(tank.gun()),
              degrees(tank.radar()),
              tank.alive() ? Math.round(10 * tank.energy()) : -1));
    }
    for (Recording.Shot shot : frame.shots()) {
      numbers.addAll(
          List.of(
              Math.round(shot.x()),
              Math.round(shot.y()),
              Math.round(10 * shot.power()),
              shot.owner()));
    }
    return numbers;
  }

  private static int degrees(float radians) {
    return Math.round((float) Math.toDegrees(radians));
  }
}
