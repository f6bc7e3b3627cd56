package robotune.worker.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.sf.robocode.battle.peer.BulletPeer;
import net.sf.robocode.battle.peer.RobotPeer;
import robotune.battle.Recording;

/** Keeps the turns of a recorded battle. */
final class Recorder {
  private final List<List<Recording.Frame>> rounds = new ArrayList<>();
  private boolean full;

  void startRound() {
    full = rounds.size() == Recording.MAX_ROUNDS;
    if (!full) {
      rounds.add(new ArrayList<>());
    }
  }

  void record(Seat[] seats, List<BulletPeer> bullets) {
    if (!full) {
      rounds
          .get(rounds.size() - 1)
          .add(
              new Recording.Frame(
                  Arrays.stream(seats).map(seat -> tank(seat.peer())).toList(),
                  bullets.stream().filter(BulletPeer::isActive).map(Recorder::shot).toList()));
    }
  }

  Recording recording() {
    return new Recording(rounds);
  }

  private static Recording.Tank tank(RobotPeer robot) {
    return new Recording.Tank(
        (float) robot.getX(),
        (float) robot.getY(),
        (float) robot.getBodyHeading(),
        (float) robot.getGunHeading(),
        (float) robot.getRadarHeading(),
        (float) robot.getEnergy(),
        robot.isAlive());
  }

  private static Recording.Shot shot(BulletPeer bullet) {
    return new Recording.Shot(
        (float) bullet.getX(),
        (float) bullet.getY(),
        (float) bullet.getPower(),
        bullet.getOwner().getRobotIndex());
  }
}
