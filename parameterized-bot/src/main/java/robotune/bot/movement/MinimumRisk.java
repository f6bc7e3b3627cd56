package robotune.bot.movement;

import java.util.List;
import robotune.bot.config.BotParameter;
import robotune.bot.config.Config;
import robotune.bot.world.Angles;
import robotune.bot.world.Enemy;
import robotune.bot.world.Field;
import robotune.bot.world.Self;
import robotune.bot.world.World;

/** For melee: heads for the place that is least exposed to all enemies and their waves. */
final class MinimumRisk extends Planner {
  private static final BotParameter COURSES =
      BotParameter.integer("risk.courses", 6, 20, 12, "Courses tried, evenly round the compass.");
  private static final BotParameter CROWDING =
      BotParameter.real(
              "risk.crowding",
              0.05,
              20,
              0.5,
              "Damage worth taking to avoid being 100 from an enemy.")
          .onLogScale();
  private static final BotParameter ENERGY =
      BotParameter.real("risk.energyWeight", 0, 4, 0.5, "Extra risk of an enemy with full energy.");
  private static final BotParameter NEAREST =
      BotParameter.real(
          "risk.nearestWeight",
          0,
          4,
          0.5,
          "Extra risk of being the robot that is nearest to an enemy.");
  private static final BotParameter IN_LINE =
      BotParameter.real(
          "risk.inLineWeight",
          0,
          6,
          1,
          "Extra risk of staying on the line along which an enemy now sees the robot.");
  private static final BotParameter LINE_WIDTH =
      BotParameter.real(
          "risk.lineWidth",
          10,
          200,
          50,
          "This far to the side of that line, half the extra risk is left.");
  private static final BotParameter CENTRE =
      BotParameter.real(
          "risk.centreWeight",
          0,
          2,
          0.1,
          "Damage worth taking to be at a wall, not in the middle of the field.");
  private static final BotParameter PURSUIT =
      BotParameter.real(
              "risk.pursuit", 0.005, 2, 0.15, "Damage worth taking to be 100 nearer to the target.")
          .onLogScale();
  private static final BotParameter ANTICIPATION =
      BotParameter.real(
          "risk.anticipation",
          0,
          1.5,
          0.7,
          "Share of their velocity that enemies are expected to keep.");
  static final List<BotParameter> PARAMETERS =
      BotParameter.list(
          SHARED,
          COURSES,
          CROWDING,
          ENERGY,
          NEAREST,
          IN_LINE,
          LINE_WIDTH,
          CENTRE,
          PURSUIT,
          ANTICIPATION);

  private static final double UNIT = 100;

  private final int courses;
  private final double crowding;
  private final double energyWeight;
  private final double nearestWeight;
  private final double inLineWeight;
  private final double lineWidth;
  private final double centreWeight;
  private final double pursuit;
  private final double anticipation;
  private Hazard[] hazards = new Hazard[0];
  private int count;
  private int quarry;

  MinimumRisk(Config config, World world) {
    super(config, world);
    courses = config.integer(COURSES);
    crowding = config.number(CROWDING) * UNIT * UNIT;
    energyWeight = config.number(ENERGY) / UNIT;
    nearestWeight = config.number(NEAREST);
    inLineWeight = config.number(IN_LINE);
    lineWidth = config.number(LINE_WIDTH);
    centreWeight = config.number(CENTRE);
    pursuit = config.number(PURSUIT) / UNIT;
    anticipation = config.number(ANTICIPATION);
  }

  @Override
  void survey(Enemy target) {
    count = world.enemies.size();
    quarry = world.enemies.indexOf(target);
    if (hazards.length < count) {
      hazards = new Hazard[count];
      for (int i = 0; i < count; i++) {
        hazards[i] = new Hazard(legs, lineWidth);
      }
    }
    for (int i = 0; i < count; i++) {
      Enemy enemy = world.enemies.get(i);
      hazards[i].locate(enemy, world, anticipation * legTurns);
      hazards[i].weight = crowding * (1 + energyWeight * enemy.energy);
    }
  }

  @Override
  void proposeCourses(Enemy target) {
    Self me = world.me;
    double toCentre = Angles.of(world.field.centreX() - me.x, world.field.centreY() - me.y);
    for (int i = 0; i < courses; i++) {
      double heading = me.heading + 2 * Math.PI * i / courses;
      consider(heading, Math.copySign(1, Angles.relative(toCentre - heading)));
    }
  }

  @Override
  double risk(double x, double y, int leg) {
    double risk = 0;
    for (int i = 0; i < count; i++) {
      Hazard hazard = hazards[i];
      double squared = hazard.squaredDistance(x, y, leg);
      double exposure = 1 + inLineWeight * hazard.inLine(x, y);
      if (squared < hazard.squaredToNeighbour) {
        exposure += nearestWeight;
      }
      risk += hazard.weight * exposure / squared;
    }
    Field field = world.field;
    return risk
        + centreWeight * field.room(x, y) / Math.min(field.centreX(), field.centreY())
        + pursuit * Math.sqrt(hazards[quarry].squaredDistance(x, y, leg));
  }
}
