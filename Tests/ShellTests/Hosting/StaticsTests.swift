import Platform
import TestSupport
import Testing

/// Loaded code starts from fresh statics in each replay and each scratch copy.
struct StaticsTests {
  /// Its items are 50 wide if it has fresh statics of every kind, and wider otherwise.
  private static let counting = """
    import UIKit
    private var visits = 0
    enum Store {
      static var loads = 0
      static var layouts: [UICollectionViewLayout] = []
    }
    final class Registry {
      static let shared = Registry()
      var names = ["first"]
    }
    final class Counting: UICollectionViewFlowLayout {
      override init() {
        super.init()
        visits += 1
        Store.loads += 1
        Store.layouts.append(self)
        Registry.shared.names.append("next")
        itemSize.width = Self.width
      }
      required init?(coder: NSCoder) { nil }

      static var width: CGFloat {
        CGFloat(10 * (visits + Store.loads + Store.layouts.count + Registry.shared.names.count))
      }
      override func prepare() {
        precondition(Self.width == 50, "another layout has touched the statics")
        precondition(Store.layouts[0] === self, "another layout has taken the statics")
        precondition(collectionView?.numberOfItems(inSection: 0) != 777, "too many")
        super.prepare()
      }
    }
    """

  @Test func replaysAndScratchCopiesStartAfreshAndLeaveTheSessionAlone() throws {
    let sandbox = try Sandbox(files: ["Counting.swift": Self.counting])
    let rebuilds = [
      "add; undo", "add; undo; redo", "check", "fuzz 60", "layout reload", "layout reload",
      "view delete 0.0; expect diagnostic invalid-item-count; state",
    ]
    let checks = "expect diagnostic none; invalidate; expect frame 0.0 0 0 50 50"
    let commands = ["data 3; layout load Counting.swift"] + rebuilds.map { "\($0); \(checks)" }

    let outcome = try sandbox.pipe(commands + ["data 777"])

    // The last layout runs in a copy of the library, and its trap still names the user's line.
    #expect(
      outcome.output.contains("error: Counting.swift:28: Precondition failed: too many"),
      "\(outcome.output)")

    // Each world that is alive at one time takes a copy, however many have come and gone.
    let libraries = Files.find(in: sandbox.path(of: "cache"), endings: [".so"])
    #expect((2...10).contains(libraries.count), "\(libraries)")
  }

  @Test func aLibraryWithNoStaticsIsNeverCopied() throws {
    let source = "import UIKit\nfinal class Plain: UICollectionViewFlowLayout {}"
    let sandbox = try Sandbox(files: ["Plain.swift": source])

    #expect(try sandbox.pipe(["data 3; layout load Plain.swift; check"]).status == 0)
    #expect(Files.find(in: sandbox.path(of: "cache"), endings: [".so"]).count == 1)
  }
}
