package testbots;

import java.util.List;
import robocode.Condition;

/** Reports the hash codes that would order its maps. */
public class Hasher extends Reporter {
  enum Side {
    LEFT
  }

  static final class Wave {}

  @Override
  protected Object report() {
    Condition condition =
        new Condition() {
          @Override
          public boolean test() {
            return false;
          }
        };
    return List.of(new Wave().hashCode(), condition.hashCode(), hashCode(), Side.LEFT.hashCode());
  }
}
