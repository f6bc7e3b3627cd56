package robotune.battle;

/** How a battle ended. Anything but the tuned robot going wrong is a {@link BattleException}. */
public sealed interface Outcome permits BattleResult, NoContest {

  /** The scores, for a caller that cannot go on without them. */
  BattleResult orThrow();
}
