package robotune.battle;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a robot did wrong in a battle that still has a score, since Robocode would go on too.
 *
 * @param crashes the rounds in which it threw, or was disabled or removed, and so sat and lost
 * @param handlerErrors the exceptions from its event handlers, which Robocode lets pass
 * @param first the first crash, or else the first handler's exception: a line that completes a
 *     sentence beginning with the robot's name, then the stack trace; empty if there was neither
 * @param breaches what it did that Robocode's sandbox bans or punishes, each completing such a
 *     sentence
 */
public record Faults(int crashes, int handlerErrors, String first, List<String> breaches) {
  public static final Faults NONE = new Faults(0, 0, "", List.of());

  /** Whether it threw at all. */
  public boolean any() {
    return crashes > 0 || handlerErrors > 0;
  }

  /** Over two battles. */
  public Faults plus(Faults later) {
    return new Faults(
        crashes + later.crashes,
        handlerErrors + later.handlerErrors,
        crashes > 0 || (any() && later.crashes == 0) ? first : later.first,
        Stream.concat(breaches.stream(), later.breaches.stream()).distinct().toList());
  }

  /** The first line of {@link #first}. */
  public String cause() {
    return first.lines().findFirst().orElse("");
  }
}
