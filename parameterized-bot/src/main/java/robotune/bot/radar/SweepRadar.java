package robotune.bot.radar;

import java.util.List;
import robotune.bot.config.BotParameter;
import robotune.bot.config.Config;
import robotune.bot.world.World;

/** On scanning its target, turns at full speed to the side where it lies, so swings both ways. */
final class SweepRadar implements Radar {
  static final List<BotParameter> PARAMETERS = BotParameter.list();

  private final World world;
  private final Seeker seeker;

  SweepRadar(Config config, World world) {
    this.world = world;
    seeker = new Seeker(world);
  }

  @Override
  public double turn() {
    return seeker.toward(world.target);
  }
}
