package testbots;

/** Throws as soon as its last enemy is dead, which costs it nothing in Robocode. */
public class Careless extends Fighter {
  @Override
  protected double turn() {
    return 6 / getOthers();
  }
}
