package animalcule.core;

/** A round region, such as a brush. It carries on across the world's edges. */
public record Disk(double x, double y, double radius) {

    public Disk {
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            throw new BadInputException("x and y must be finite numbers, not " + x + " and " + y + ".");
        }
        if (!(radius >= 0 && Double.isFinite(radius))) {
            throw new BadInputException("radius must be a finite number, 0 or more, not " + radius + ".");
        }
    }

    /** The way from the center to a particle, along x. */
    public double offsetX(Torus torus, float to) {
        return torus.x().offset(torus.x().wrap(x), to);
    }

    public double offsetY(Torus torus, float to) {
        return torus.y().offset(torus.y().wrap(y), to);
    }

    public boolean covers(Torus torus, float particleX, float particleY) {
        double dx = offsetX(torus, particleX);
        double dy = offsetY(torus, particleY);
        return dx * dx + dy * dy <= radius * radius;
    }

    /** Any point in it is as likely as another. */
    public Scene.Point randomPoint(Pcg32 random) {
        double distance = radius * Math.sqrt(random.nextDouble());
        return new Scene.Point(x, y).toward(random.nextInt(), distance);
    }
}
