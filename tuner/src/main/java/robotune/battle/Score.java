package robotune.battle;

/**
 * One robot's or team's score in a battle, in the whole numbers that Robocode reports.
 *
 * @param firsts as Robocode counts them: both robots of a drawn round get one
 * @param wins the rounds in which it alone was left
 * @param sentry whether it is a border sentry, which Robocode gives no score
 */
public record Score(
    int total,
    int survival,
    int lastSurvivorBonus,
    int bulletDamage,
    int bulletBonus,
    int ramDamage,
    int ramBonus,
    int firsts,
    int wins,
    boolean sentry,
    Faults faults) {}
