/// What `UIScreen.main`, `UIDevice.current` and the like answer from.
@MainActor
package final class SimulatedDevice {
  package static var current: SimulatedDevice = SimulatedDevice()

  package let window: UIWindow = UIWindow(frame: CGRect(x: 0, y: 0, width: 375, height: 667))
  package var idiom: UIUserInterfaceIdiom = .phone
  package var scale: CGFloat = 2
  package var fontSize: CGFloat = 17
  package var layoutDirection: UIUserInterfaceLayoutDirection = .leftToRight
  package var onIssue: ((CollectionViewIssue) -> Void)?
  private var announced: Set<String> = []

  package init() {}

  var screenSize: CGSize { window.bounds.size }
  var isLandscape: Bool { screenSize.width > screenSize.height }

  /// Warns, once for each `feature`, that code has reached something that exists only so that it compiles.
  static func notSimulated(_ feature: String, _ consequence: String) {
    guard current.announced.insert(feature).inserted else { return }
    current.onIssue?(CollectionViewIssue(.warning, .notSimulated, "\(feature) is not simulated: \(consequence)."))
  }
}
