package robotune.battle;

/** One robot's score in a battle, in the whole numbers that Robocode reports. */
public record Score(
    int total,
    int survival,
    int lastSurvivorBonus,
    int bulletDamage,
    int bulletBonus,
    int ramDamage,
    int ramBonus,
    int firsts) {}
