package robotune.bot.targeting;

import java.util.List;
import org.jspecify.annotations.Nullable;
import robotune.bot.world.Enemy;

/** A way to pick whom to fight in a melee. Register a new one in {@link TargetSelections}. */
public interface TargetSelection {
  /** How poor a target an enemy is. */
  double cost(Enemy enemy);

  default @Nullable Enemy choose(List<Enemy> enemies) {
    if (enemies.size() == 1) {
      return enemies.get(0);
    }
    Enemy best = null;
    double lowest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < enemies.size(); i++) {
      double cost = cost(enemies.get(i));
      if (cost < lowest) {
        lowest = cost;
        best = enemies.get(i);
      }
    }
    return best;
  }
}
