package testbots;

import robocode.BorderSentry;

/** A sentry, which shoots at both sides. */
public class Sentry extends Punctual implements BorderSentry {}
