import Reports
import Testing

@testable import LayoutLoader

struct SymbolTableTests {
  @Test func elfGivesTheSizeOfEachStatic() throws {
    let table = try SymbolTable(
      listing: """
        $s1M5StoreO5loadsSivgZ t 1100 10
        $s1M5StoreO5limitSivpZ r 2000 8
        $s1M5StoreO5loadsSivpZ b 3000 8
        $s1M5StoreO5names_Wz b 3010 8
        $s1M5StoreON d 3020 18
        $s1M4sizeSo6CGSizeVvp D 3040 10
        cvsh_make_layout T 1200 40
        swift_once U
        """)

    #expect(table.entryOffset == 0x1200)
    #expect(table.statics == [0x3000..<0x3008, 0x3010..<0x3018, 0x3040..<0x3050])
  }

  @Test func aMachOStaticReachesToTheNextSymbol() throws {
    let table = try SymbolTable(
      listing: """
        _$s1M5StoreO5loadsSivpZ S 8000 0
        _$s1M5StoreOML b 8020 0
        _$s1M5StoreO5names_Wz b 8008 0
        _cvsh_make_layout T 1200 0
        _swift_once U 0 0
        """)

    #expect(table.entryOffset == 0x1200)
    #expect(table.statics == [0x8000..<0x8008, 0x8008..<0x8020])
  }

  @Test func aListingWithNoEntryPointIsRefused() {
    #expect(throws: Diagnostic.self) { try SymbolTable(listing: "nm: no symbols") }
  }
}
