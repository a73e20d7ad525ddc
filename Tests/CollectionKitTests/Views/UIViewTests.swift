import CollectionKit
import Testing

@MainActor
struct UIViewTests {
  let view = UIView(frame: CGRect(x: 10, y: 20, width: 100, height: 50))

  @Test func frameBoundsAndCentreStayInStep() {
    #expect(view.center == CGPoint(x: 60, y: 45))

    view.bounds = CGRect(x: 5, y: 5, width: 20, height: 10)
    #expect(view.frame == CGRect(x: 50, y: 40, width: 20, height: 10))

    view.frame = CGRect(x: 0, y: 0, width: 40, height: 40)
    #expect(view.bounds == CGRect(x: 5, y: 5, width: 40, height: 40))
  }

  @Test func conversionTakesInEachFrameAndBoundsOrigin() {
    let child = UIView(frame: CGRect(x: 1, y: 2, width: 10, height: 10))
    view.addSubview(child)
    view.bounds.origin.y = 100

    #expect(child.convert(CGPoint.zero, to: view) == CGPoint(x: 1, y: 2))
    #expect(child.convert(child.bounds, to: nil) == CGRect(x: 11, y: -78, width: 10, height: 10))
    #expect(child.convert(child.frame, from: view) == child.bounds)
  }

  @Test func aViewHasOneSuperviewAtATime() {
    let other = UIView()
    let child = UIView()
    view.insertSubview(child, at: 0)
    other.addSubview(child)
    #expect(view.subviews.isEmpty)
    #expect(child.isDescendant(of: other))
    #expect(!child.isDescendant(of: view))

    child.removeFromSuperview()
    #expect(child.superview == nil)
    #expect(other.subviews.isEmpty)
  }

  @Test func tagsAndWindowsAreFoundThroughTheHierarchy() {
    let window = UIWindow()
    let child = UIView()
    child.tag = 7
    window.addSubview(view)
    view.addSubview(child)

    #expect(window.viewWithTag(7) === child)
    #expect(window.viewWithTag(8) == nil)
    #expect(child.window === window)
  }

  @Test func aGuideIsOneObjectThatFollowsItsView() {
    let guide = view.layoutMarginsGuide
    #expect(guide === view.layoutMarginsGuide)
    #expect(guide.owningView === view)
    #expect(guide.layoutFrame == CGRect(x: 8, y: 8, width: 84, height: 34))

    view.directionalLayoutMargins = NSDirectionalEdgeInsets(
      top: 1, leading: 2, bottom: 3, trailing: 4)
    #expect(guide.layoutFrame == CGRect(x: 2, y: 1, width: 94, height: 46))
    #expect(view.directionalLayoutMargins.trailing == 4)
  }

  @Test func theMarginsLieInsideTheSafeArea() {
    let view = SpyApp(counts: []).view
    view.contentInsetAdjustmentBehavior = .never
    view.safeAreaInsets = UIEdgeInsets(top: 40, left: 0, bottom: 0, right: 0)
    #expect(view.safeAreaLayoutGuide.layoutFrame == CGRect(x: 0, y: 40, width: 200, height: 260))
    #expect(view.readableContentGuide.layoutFrame.minY == 48)
  }

  @Test func viewsControllersAndTheApplicationAreResponders() {
    let objects: [NSObject] = [view, UIViewController(), UIApplication.shared, UILayoutGuide()]
    #expect(objects.map { $0 is UIResponder } == [true, true, true, false])
  }

  @Test(
    arguments: [
      (.unspecified, .rightToLeft), (.forceRightToLeft, .rightToLeft),
      (.forceLeftToRight, .leftToRight), (.playback, .leftToRight), (.spatial, .leftToRight),
    ] as [(UISemanticContentAttribute, UIUserInterfaceLayoutDirection)])
  func inARightToLeftApp(
    attribute: UISemanticContentAttribute, direction: UIUserInterfaceLayoutDirection
  ) {
    #expect(
      UIView.userInterfaceLayoutDirection(for: attribute, relativeTo: .rightToLeft) == direction)
  }

  @Test func aRecognizerKnowsItsView() throws {
    let tap = try #require(Probe { _ in UITapGestureRecognizer() }.value)
    let press = try #require(Probe { _ in UILongPressGestureRecognizer() }.value)
    view.addGestureRecognizer(tap)
    view.addGestureRecognizer(press)
    view.removeGestureRecognizer(tap)

    #expect(view.gestureRecognizers == [press])
    #expect(press.view === view)
  }

  @Test func animationsAndTheirCompletionsRunAtOnce() {
    var events: [String] = []
    UIView.animate(withDuration: 1) { events.append("plain") }
    UIView.animate(
      withDuration: 1, delay: 1, options: .curveLinear,
      animations: { events.append("delayed") },
      completion: { events.append("finished \($0)") })
    #expect(events == ["plain", "delayed", "finished true"])
  }

  @Test func animationsAreOffOnlyInsideTheBlock() {
    var wereEnabled = true
    UIView.performWithoutAnimation { wereEnabled = UIView.areAnimationsEnabled }
    #expect(!wereEnabled)
    #expect(UIView.areAnimationsEnabled)
  }
}
