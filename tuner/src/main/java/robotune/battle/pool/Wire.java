package robotune.battle.pool;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import robotune.battle.BattleException;
import robotune.battle.BattleRequest;
import robotune.battle.BattleResult;
import robotune.battle.NoContest;
import robotune.battle.Outcome;
import robotune.battle.RobotJar;
import robotune.battle.RobotValues;
import robotune.battle.Rules;

/**
 * What the pool and a worker say to each other: a line of JSON a message, or an empty heartbeat.
 */
public final class Wire {
  private static final Gson GSON =
      new GsonBuilder()
          .disableHtmlEscaping()
          .serializeSpecialFloatingPointValues()
          .registerTypeAdapter(
              byte[].class,
              (JsonSerializer<byte[]>)
                  (bytes, type, context) ->
                      new JsonPrimitive(Base64.getEncoder().encodeToString(bytes)))
          .registerTypeAdapter(
              byte[].class,
              (JsonDeserializer<byte[]>)
                  (json, type, context) -> Base64.getDecoder().decode(json.getAsString()))
          .create();

  private Wire() {}

  /** A request that names its robots by key, and carries only those that the receiver lacks. */
  public record Order(
      List<RobotJar> newRobots,
      List<String> robots,
      RobotValues values,
      Rules rules,
      long seed,
      BattleRequest.Mode mode) {

    /** Adds the request's robots to the keys that the receiver knows. */
    public static Order of(BattleRequest request, Set<String> known) {
      return of(
          request, request.robots().stream().filter(robot -> known.add(robot.key())).toList());
    }

    /** For a receiver that gets the robots some other way. */
    public static Order withoutRobots(BattleRequest request) {
      return of(request, List.of());
    }

    private static Order of(BattleRequest request, List<RobotJar> newRobots) {
      return new Order(
          newRobots,
          request.robots().stream().map(RobotJar::key).toList(),
          request.values(),
          request.rules(),
          request.seed(),
          request.mode());
    }

    /** Adds the new robots to those that the receiver knows. */
    public BattleRequest request(Map<String, RobotJar> known) {
      newRobots.forEach(robot -> known.put(robot.key(), robot));
      List<RobotJar> all =
          robots.stream().map(key -> Objects.requireNonNull(known.get(key))).toList();
      return new BattleRequest(all.get(0), values, all.subList(1, all.size()), rules, seed, mode);
    }
  }

  /**
   * The answer to an order: one of result, crash and refusal.
   *
   * @param refusal why a robot cannot take part
   * @param isVoid whether the refusal is an opponent's crash or hang, which another seed may avoid
   * @param notices lines for the user's log
   * @param last whether the worker ends after this, as it must when a robot cannot be stopped
   */
  public record Reply(
      @Nullable BattleResult result,
      @Nullable NoContest crash,
      @Nullable String refusal,
      boolean isVoid,
      List<String> notices,
      boolean last) {

    public static Reply of(Outcome outcome) {
      return new Reply(
          outcome instanceof BattleResult result ? result : null,
          outcome instanceof NoContest crash ? crash : null,
          null,
          false,
          List.of(),
          false);
    }

    public static Reply refusing(String refusal) {
      return new Reply(null, null, refusal, false, List.of(), false);
    }

    public static Reply voiding(String refusal, String notice) {
      return new Reply(null, null, refusal, true, List.of(notice), false);
    }

    /** With these notices before its own. */
    public Reply after(List<String> earlier) {
      return new Reply(
          result,
          crash,
          refusal,
          isVoid,
          Stream.concat(earlier.stream(), notices.stream()).toList(),
          last);
    }

    public Reply asLast() {
      return new Reply(result, crash, refusal, isVoid, notices, true);
    }

    /** A refusal needs no notices: it is all that the user has to read. */
    Reply withoutNotices() {
      return new Reply(result, crash, refusal, isVoid, List.of(), last);
    }

    public void settle(CompletableFuture<Outcome> battle) {
      if (refusal != null) {
        battle.completeExceptionally(new BattleException(refusal, true));
      } else {
        battle.complete(result != null ? result : crash);
      }
    }
  }

  public static String write(Object message) {
    return GSON.toJson(message);
  }

  public static <T> T read(String line, Class<T> type) {
    return GSON.fromJson(line, type);
  }
}
