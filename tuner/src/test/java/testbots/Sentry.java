package testbots;

import robocode.AdvancedRobot;
import robocode.BorderSentry;

/** A sentry that only sits there. */
public class Sentry extends AdvancedRobot implements BorderSentry {}
