package robotune.bot.movement;

/** One way to meet a wave: drive round until a turn, then brake. */
final class Dash {
  double way;
  double leanShare;
  long brakeAt;

  /** The robot once the wave has reached it, and that turn. */
  final Chassis end = new Chassis();

  long endsAt;
  double cost;
}
