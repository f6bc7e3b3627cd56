package robotune.bot.movement;

import java.util.List;
import robotune.bot.config.BotParameter;
import robotune.bot.config.Config;
import robotune.bot.world.Angles;
import robotune.bot.world.Enemy;
import robotune.bot.world.Field;
import robotune.bot.world.World;

/** For duels: meets each wave where a bullet is least likely, and keeps room to do so again. */
final class WaveSurfing extends Planner {
  private static final BotParameter COURSES =
      BotParameter.integer("surf.courses", 2, 7, 4, "Courses tried each way round the enemy.");
  private static final BotParameter LEAN_IN =
      BotParameter.real("surf.leanIn", 0, 70, 30, "Degrees that the boldest course leans inward.");
  private static final BotParameter LEAN_OUT =
      BotParameter.real(
          "surf.leanOut", 10, 89, 60, "Degrees that the shyest course leans outward.");
  private static final BotParameter DISTANCE =
      BotParameter.real("surf.distance", 200, 900, 400, "The preferred distance from the enemy.");
  private static final BotParameter DISTANCE_WEIGHT =
      BotParameter.real(
              "surf.distanceWeight",
              0.0002,
              0.2,
              0.005,
              "Damage worth taking to keep that distance.")
          .onLogScale();
  private static final BotParameter CORNER_WEIGHT =
      BotParameter.real(
              "surf.cornerWeight", 0.001, 2, 0.15, "Damage worth taking to stay out of a corner.")
          .onLogScale();
  private static final BotParameter WALL_RANGE =
      BotParameter.real("surf.wallRange", 20, 300, 100, "At this distance a wall counts half.");
  private static final BotParameter ANTICIPATION =
      BotParameter.real(
          "surf.anticipation",
          0,
          1.5,
          1,
          "Share of its velocity that the enemy is expected to keep; it gives rammers away.");
  static final List<BotParameter> PARAMETERS =
      BotParameter.list(
          SHARED,
          COURSES,
          LEAN_IN,
          LEAN_OUT,
          DISTANCE,
          DISTANCE_WEIGHT,
          CORNER_WEIGHT,
          WALL_RANGE,
          ANTICIPATION);

  private final int courses;
  private final double leanIn;
  private final double leanOut;
  private final double squaredDistance;
  private final double distanceWeight;
  private final double cornerWeight;
  private final double wallRange;
  private final double anticipation;
  private final double[] enemyX = new double[legs + 1];
  private final double[] enemyY = new double[legs + 1];

  WaveSurfing(Config config, World world) {
    super(config, world);
    courses = config.integer(COURSES);
    leanIn = config.radians(LEAN_IN);
    leanOut = config.radians(LEAN_OUT);
    squaredDistance = config.number(DISTANCE) * config.number(DISTANCE);
    distanceWeight = config.number(DISTANCE_WEIGHT);
    cornerWeight = config.number(CORNER_WEIGHT);
    wallRange = config.number(WALL_RANGE);
    anticipation = config.number(ANTICIPATION);
  }

  @Override
  void survey(Enemy target) {
    for (int leg = 1; leg <= legs; leg++) {
      long turn = world.time + (long) (anticipation * leg * legTurns);
      enemyX[leg] = world.field.clampX(target.predictX(turn));
      enemyY[leg] = world.field.clampY(target.predictY(turn));
    }
  }

  @Override
  void proposeCourses(Enemy target) {
    for (int i = 0; i < courses; i++) {
      double offBearing = Angles.QUARTER_TURN + leanOut - (leanIn + leanOut) * i / (courses - 1);
      consider(target.bearing - offBearing, 1);
      consider(target.bearing + offBearing, -1);
    }
  }

  @Override
  double risk(double x, double y, int leg) {
    double offX = x - enemyX[leg];
    double offY = y - enemyY[leg];
    double far = (offX * offX + offY * offY + 1) / squaredDistance;
    // Zero at the preferred distance, gentle beyond it and very steep close in.
    double offDistance = 1 / (far * far) + 2 * far - 3;
    Field field = world.field;
    double openness = (wallRange + field.roomX(x)) * (wallRange + field.roomY(y));
    return distanceWeight * offDistance + cornerWeight * wallRange * wallRange / openness;
  }
}
