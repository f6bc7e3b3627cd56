package robotune.experiment;

import robotune.battle.RobotJar;
import robotune.battle.RobotValues;

/** A robot with its values, as one side of an experiment. */
public record Contender(RobotJar robot, RobotValues values) {}
