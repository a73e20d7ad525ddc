/// Of Auto Layout there is only the axis, which layouts borrow for their direction.
public enum NSLayoutConstraint {
  public enum Axis: Int, Sendable {
    case horizontal, vertical
  }
}
