import Language
import Platform
import Reports
import Simulation
import TestSupport
import Testing

struct DataFileTests {
  private static let clean = "section,id,width,height,text\n0,a,10.5,20,\"Hi, there\"\n1,b,30,40,\n"
  private static let json =
    #"{"items": [{"Section": 0, "id": "a", "width": 10.5, "height": "20", "text": "Hi, there"}, {"section": 1, "id": "b", "width": 30, "height": 40}]}"#
  private let expected = [
    NamedSection(items: [NewItem(id: "a", size: RelativeSize(10.5, 20), text: "Hi, there")]),
    NamedSection(items: [NewItem(id: "b", size: RelativeSize(30, 40))]),
  ]

  @Test(arguments: [
    clean, json, "```json\n" + json + "\n```\n",
    "My photos;;\r\n\r\nID;Height;WIDTH;Text;Section\r\na;20;10,5;Hi, there;0\r\n;;;;\r\nb;40;30;;1\r\n",
    "id\twidth (pt)\theight\ttext\tsection\n a \t10.5\t20\tHi, there\t0\nb\t30\t40\t\t1",
  ])
  func everyWayOfSavingGivesTheSameItems(text: String) throws {
    let utf16: [UInt8] = [0xFF, 0xFE] + text.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
    for bytes in [Array(text.utf8), [0xEF, 0xBB, 0xBF] + text.utf8, utf16] {
      #expect(try DataFile.sections(in: TextFile(bytes: bytes).text) == expected)
    }
  }

  @Test(arguments: [
    ("id;width\na;1,234", "row 2: the width \"1,234\" is ambiguous"), ("id,width\na,1\na,2", "row 3: the id"),
    ("id,width\na,10,5", "row 2: it has 3 fields"),
    ("id,text\na,\"open", "row 2: a quotation"), ("[{\"width\": \"wide\"}]", "item 1: the width"),
    ("1,2\n3,4", "no header"), ("section,id\nveg,a\nVeg.,b", "row 3: the section"),
    ("id,width\na,1\nb,2\nTotal,3", "row 4: it looks like a total"),
  ])
  func aDoubtfulFileNamesItsRowAndCause(text: String, start: String) {
    #expect(#expect(throws: Diagnostic.self) { try DataFile.sections(in: text) }?.message.hasPrefix(start) == true)
  }

  @Test(arguments: Fuzzing.seeds)
  func fuzzedFilesLoadOrAreRefusedCleanly(seed: Int) {
    var generator = SeededGenerator(seed: seed)
    for _ in 0..<1000 {
      let text = Fuzzing.mutate(generator.pick([Self.clean.replacing(",", with: " , "), Self.json]), using: &generator)
      do { #expect(try !DataFile.sections(in: text).isEmpty) } catch {
        #expect((error as? Diagnostic)?.code == .badData, "\(text)")
      }
    }
  }
}
