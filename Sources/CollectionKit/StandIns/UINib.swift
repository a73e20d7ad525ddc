/// A nib that is never read. Registering it registers a plain view.
@preconcurrency @MainActor
public final class UINib: NSObject {
  public init(nibName: String, bundle: Bundle?) {
    SimulatedDevice.notSimulated("UINib", "a plain view takes the place of the one in \(nibName)")
    super.init()
  }
}
