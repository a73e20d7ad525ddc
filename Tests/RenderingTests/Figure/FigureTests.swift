import BatchUpdates
import CollectionKit
import Foundation
import Rendering
import Reports
import Testing

/// A small scene is drawn at 1.5 pixels to a point, inside 28 pixels of padding.
struct FigureTests {
  private let size = CGSize(200, 400)
  private let cell = Element.cell(1, "B", x: 20, y: 40, size: CGSize(100, 20))

  private func svg(_ elements: Element...) -> String {
    Figure(Scene(size: size, elements)).svg
  }

  private func labels(of element: Element) -> [String] {
    svg(element).matches(of: #/<text class="(?:first|second)"[^>]*>([^<]*)/#).map { String($0.1) }
  }

  @Test func aCellIsABoxAroundItsCentre() {
    let text = svg(cell)
    #expect(text.contains(#"<g class="cell c1" opacity="1" transform="matrix(1 0 0 1 133 103)">"#))
    #expect(text.contains("<title>0.1 B: 20,40 100x20</title>"))
    #expect(text.contains(#"<rect x="-75" y="-15" width="150" height="30" rx="3"/>"#))
  }

  @Test func aTransformTurnsTheBoxAtItsOwnSize() {
    let turned = cell.with {
      $0.transform = [0, 1, -1, 0]
      $0.size = CGSize(20, 100)
      $0.isSelected = true
    }
    #expect(svg(turned).contains(#"selected" opacity="1" transform="matrix(0 1 -1 0 133 103)""#))
    #expect(svg(turned).contains(#"width="30" height="150""#))
  }

  @Test func theLabelsDependOnTheRoom() {
    let withText = cell.with { $0.text = "Hi" }
    #expect(labels(of: cell) == ["B", "0.1"])
    #expect(labels(of: cell.with { $0.frame.size.height = 10 }) == ["0.1 B"])
    #expect(labels(of: cell.with { $0.frame.size.width = 10 }) == ["B"])
    #expect(labels(of: cell.with { $0.frame.size.height = 5 }).isEmpty)
    #expect(labels(of: withText) == ["0.1 B", "Hi"])
    #expect(labels(of: withText.with { $0.frame.size.height = 10 }) == ["0.1 B Hi"])
  }

  @Test func aSupplementaryViewHasALabelAndADecorationHasNone() {
    let badge = Element(key: ElementKey("badge", section: 0), frame: cell.frame)
    #expect(labels(of: badge) == ["badge 0.0"])
    #expect(labels(of: badge.with { $0.key.category = .decorationView }).isEmpty)
  }

  @Test func whatIsOffScreenIsFadedAndWhatIsFarOffIsLeftOut() {
    let near = cell.with { $0.frame.origin.y = 410 }
    let far = Element.cell(2, "Far", y: 900, size: cell.frame.size)
    var scene = Scene(size: CGSize(200, 1000), [near, far])
    scene.bounds.size = size
    #expect(Figure(scene).svg.contains(#"class="cell c1" opacity="0.45""#))
    #expect(!Figure(scene).svg.contains("Far"))
  }

  @Test func theSafeAreaAndTheQueriedRectAreDrawnAndExplained() {
    var scene = Scene(size: size, [])
    scene.safeArea = UIEdgeInsets(top: 20, left: 0, bottom: 0, right: 0)
    scene.queriedRect = CGRect(x: 0, y: 0, width: 100, height: 100)

    let text = Figure(scene).svg
    #expect(text.contains(#"d="M28 28h300v600h-300zM28 58h300v570h-300z""#))
    #expect(text.contains(#"<rect class="queried" x="28" y="28" width="150" height="150"/>"#))
    #expect(text.contains(">safe area insets<"))
    #expect(text.contains(">last queried rect<"))
  }

  @Test func theLegendIsBesideATallDrawingAndUnderAWideOne() {
    #expect(svg().contains("translate(360 72)"))
    #expect(Figure(Scene(size: CGSize(400, 100), [])).svg.contains("translate(218 206)"))
  }

  @Test func aUsersTextStaysText() {
    let markup = "</text><b c=\"&\">\u{1B}"
    var scene = Scene(size: size, [.cell(0, markup, size: size).with { $0.text = markup }])
    scene.layoutName = markup

    let text = Figure(scene).svg
    #expect(text.contains(#"&lt;/text&gt;&lt;b c=&quot;&amp;&quot;&gt;\u{1b}"#))
    #expect(!text.contains("<b"))
    #expect(!text.contains("\u{1B}"))
  }
}
