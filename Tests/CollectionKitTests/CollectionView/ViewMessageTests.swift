import CollectionKit
import Testing

/// The exceptions and warnings that the view itself raises. UIKit's texts are from public logs.
@MainActor
struct ViewMessageTests {
  let layout = SpyLayout()

  /// The text is quoted in github.com/MQZHot/ZCycleView, issue 16.
  @Test func dequeuingAnUnregisteredCell() throws {
    let app = SpyApp(counts: [3])
    app.view.register(nil as AnyClass?, forCellWithReuseIdentifier: SpyCell.identifier)
    app.view.layoutIfNeeded()

    let issue = try onlyIssue(of: app, .exception, "unregistered-view")
    #expect(
      issue.message == """
        could not dequeue a view of kind: UICollectionElementKindCell with identifier cell - must \
        register a nib or a class for the identifier or connect a prototype cell in a storyboard
        """)
  }

  @Test func countingTheItemsOfAMissingSection() throws {
    let app = SpyApp.showing([3, 1])
    _ = app.view.numberOfItems(inSection: 2)

    let issue = try onlyIssue(of: app, .exception, "missing-section")
    #expect(
      issue.message == """
        request for number of items in section 2 when there are only 2 sections in the collection view
        """)
  }

  @Test func scrollingToAMissingItem() throws {
    let app = SpyApp.showing([3])
    app.view.scrollToItem(at: [0, 7], at: .top, animated: false)

    let issue = try onlyIssue(of: app, .exception, "scroll-out-of-range")
    #expect(
      issue.message == """
        Attempted to scroll the collection view to an out-of-bounds item (7) when there are only 3 \
        items in section 0.
        """)
  }

  /// The wording is inferred from the message for an item.
  @Test func scrollingToAMissingSection() throws {
    let app = SpyApp.showing([3])
    app.view.scrollToItem(at: [4, 0], at: .top, animated: false)

    let issue = try onlyIssue(of: app, .exception, "scroll-out-of-range")
    #expect(issue.message.contains("out-of-bounds section (4) when there are only 1 sections."))
  }

  @Test func aBatchThatDoesNotAddUpIsRefused() throws {
    let app = SpyApp.showing([3])
    var finished: Bool?
    app.view.performBatchUpdates(
      { app.view.deleteItems(at: [[0, 0]]) }, completion: { finished = $0 })

    let issue = try onlyIssue(of: app, .exception, "invalid-item-count")
    #expect(issue.message.hasPrefix("Invalid update: invalid number of items in section 0."))
    #expect(
      issue.message.contains("Collection view: <UICollectionView: 0x0; frame = (0 0; 200 300)"))
    #expect(finished == false)
    #expect(app.visibleItems == ["a0", "a1", "a2"])
  }

  /// The batch first forces the pending pass, which reads "before" from the changed model.
  @Test func aCorrectInsertFailsWhenTheCountsWereNeverRead() throws {
    let app = SpyApp.showing([3])
    app.view.reloadData()
    app.items[0].append("x")
    app.view.performBatchUpdates { app.view.insertItems(at: [[0, 3]]) }

    let issue = try #require(app.issues.first)
    #expect(issue.severity == .exception)
  }

  @Test func changingTheModelInsideTheBatchCuresThat() {
    let app = SpyApp.showing([3])
    app.view.reloadData()
    app.view.performBatchUpdates {
      app.items[0].append("x")
      app.view.insertItems(at: [[0, 3]])
    }
    #expect(app.issues.isEmpty)
    #expect(app.view.numberOfItems(inSection: 0) == 4)
  }

  /// From iOS 13 such attributes are logged and ignored: github.com/onmyway133/notes, issue 550.
  @Test func attributesForAnItemThatIsGone() throws {
    layout.afterPrepare = { $0[1].indexPath = [0, 9] }
    let app = SpyApp.showing([2], layout: layout)

    _ = try onlyIssue(of: app, .warning, "stale-attributes")
    #expect(app.visibleItems == ["a0"])
  }

  @Test func noAttributesForAnItemThatExists() throws {
    layout.afterPrepare = { $0.removeLast() }
    let app = SpyApp.showing([10], layout: layout)
    #expect(app.view.layoutAttributesForItem(at: [0, 9]) == nil)

    let issue = try onlyIssue(of: app, .warning, "nil-attributes")
    #expect(
      issue.message == """
        no UICollectionViewLayoutAttributes instance for -layoutAttributesForItemAtIndexPath: \
        <NSIndexPath: 0x0> {length = 2, path = 0 - 9}
        """)
  }

  @Test func theSameItemTwiceInOneAnswer() throws {
    layout.afterPrepare = { $0[1].indexPath = [0, 0] }
    let app = SpyApp.showing([2], layout: layout)

    _ = try onlyIssue(of: app, .warning, "duplicate-attributes")
    #expect(app.view.visibleCells.map(\.frame.minY) == [100])
  }

  @Test func aFrameThatIsNotANumber() throws {
    layout.afterPrepare = { $0[0].frame.origin.x = .nan }
    let app = SpyApp.showing([2], layout: layout)

    #expect(app.issues.map(\.code) == ["invalid-frame"])
    #expect(app.visibleItems == ["a1"])
  }

  @Test(
    arguments: [
      (.infinity, .warning, "invalid-frame"), (2e9, .error, "limit"),
    ] as [(CGFloat, CollectionViewIssue.Severity, String)])
  func aContentSizeOutOfRange(height: CGFloat, severity: CollectionViewIssue.Severity, code: String)
  {
    layout.rowHeight = height
    let app = SpyApp.showing([1], layout: layout)

    #expect(app.issues.first?.severity == severity)
    #expect(app.issues.first?.code == code)
    #expect(app.view.contentSize == .zero)
  }

  private func onlyIssue(
    of app: SpyApp, _ severity: CollectionViewIssue.Severity, _ code: String,
    sourceLocation: SourceLocation = #_sourceLocation
  ) throws -> CollectionViewIssue {
    #expect(app.issues.map(\.code) == [code], sourceLocation: sourceLocation)
    #expect(app.issues.map(\.severity) == [severity], sourceLocation: sourceLocation)
    return try #require(app.issues.first, sourceLocation: sourceLocation)
  }
}
