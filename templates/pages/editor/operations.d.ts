// Written by tools/editor_types.py. Each operation has its arguments and its result.
declare namespace kit {
  interface Box { x: number; y: number; width: number; height: number }
  interface CellAddress { table: string; row: number; column: number }
  interface CellValue { header: string; text: string; cell: CellAddress | null; is_locked: boolean }
  interface Checked { is_complete: boolean; errors: number; warnings: number; findings: Array<Reported> }
  interface Choice { value: string; label: string }
  interface Choices { language: string; size: string; theme: string; kinds: Record<string, string>; roles: Record<string, Record<string, string>> }
  interface Column { header: string; letters: number }
  interface ColumnUse { header: string; role: string; confidence: number; reason: string }
  interface ComponentInfo { id: string; title: string; size: Size; safe: number; labels: Array<string>; copies: Array<number>; has_back: boolean; common_back: boolean; optional: boolean }
  interface ElementInfo { id: string; type: string; label: string; box: Box; transform: Matrix | null; depth: number; is_container: boolean; is_filled: boolean; columns: Array<string> }
  interface Face { component: string; row: number; side: "front" | "back" }
  interface FaceInfo { elements: Array<ElementInfo>; cells: Array<CellValue>; problems: Array<string> }
  interface Fault { file: string; line: number; message: string; hint: string }
  interface GuessedTable { name: string; kind: string; rows: number; columns: Array<ColumnUse>; roles: Array<string> }
  interface Guesses { game: Overview; theme: string; tables: Array<GuessedTable>; notes: Array<string>; warnings: Array<string>; table_kinds: Array<string>; sizes: Array<string>; is_for_translation: boolean }
  interface Language { tag: string; name: string }
  interface Listed { name: string; path: string; game: string }
  interface Listing { path: string; parent: string; folders: Array<Listed> }
  interface MapPlace { id: string; name: string; x: number; y: number }
  interface Mark { label: string; before: string; after: string }
  interface Materials { palette: Array<Swatch>; fonts: Array<string>; pictures: Array<string> }
  interface Matrix { a: number; b: number; c: number; d: number; e: number; f: number }
  interface NewElement { type: string; label: string; asks_for: "icon" | "picture" | "" }
  interface Overview { title: string; language: string; languages: Array<Language>; components: Array<ComponentInfo>; bleed: number; has_engine: boolean; fault: Fault | null }
  interface Passage { path: Array<string | number>; role: "title" | "heading" | "paragraph" | "item" | "note" | "caption" | "other"; text: string; line: number }
  interface Place { cell: CellAddress | null; element: string; text: TextKey | null; in_rules: boolean }
  interface Plan { language: string; is_pdf: boolean }
  interface PrintOption { name: string; label: string; choices: Array<Choice> }
  interface PrintedText { context: string; source: string; file: string; line: number; boxes: Array<Box> }
  interface Property { key: string; label: string; control: "line" | "text" | "number" | "switch" | "choice" | "color" | "font" | "icon" | "picture" | "zoom" | "focus"; value: string; is_own: boolean; column: string; is_computed: boolean; offset: number | null; choices: Array<string>; step: number; help: string; is_main: boolean }
  interface Reported { code: string; severity: "error" | "warning"; message: string; hint: string; file: string; line: number; column: number; source: string; face: Face | null }
  interface Rules { kind: "none" | "standard" | "text" | "passages"; file: string; passages: Array<Passage>; marks: Array<Mark> }
  interface Selection { face: Face; element: string }
  interface Settings { game: Array<Property>; component: Array<Property>; theme: string }
  interface Sheet { face: Face | null; kind: string; page: number }
  interface SheetTexts { texts: Array<PrintedText>; problems: Array<TextProblem> }
  interface Size { width: number; height: number }
  interface Starter { name: string; title: string; description: string; is_finished: boolean }
  interface Status { folder: string; read_only: boolean; offer: string; undo: string; redo: string }
  interface Swatch { name: string; css: string }
  interface TableInfo { id: string; title: string; file: string; columns: Array<Column>; rows: number; is_workbook: boolean; component: string }
  interface Text { context: string; source: string; translation: string; reference: string; inherited: string; needs_review: boolean; previous: string; where: string; room: string; values: string; is_term: boolean }
  interface TextKey { language: string; context: string; source: string }
  interface TextProblem { message: string; context: string; source: string }
  interface Texts { texts: Array<Text>; progress: TranslationProgress; via: string }
  interface ThemeInfo { name: string; title: string; description: string }
  interface TranslationProgress { done: number; fuzzy: number; missing: number }
  interface Operations {
    add_column: [{ table: string; header: string }, null];
    add_component: [{ kind: "cards" | "tokens" | "tiles" | "board"; title: string }, string];
    add_element: [{ face: Face; type: string; value?: string }, string];
    add_language: [{ language: string; via: string }, string];
    add_passage: [{ after: Array<string | number>; section: boolean }, Array<string | number>];
    add_picture: [{ face: Face; element: string; name: string }, string];
    add_term: [{ term: string }, Array<string>];
    add_upload: [{ name: string }, null];
    all_languages: [object, Array<Language>];
    check: [{ options: Record<string, string> }, Checked];
    clear_uploads: [object, null];
    copy_cells: [{ start: CellAddress; rows: number; columns: number }, string];
    copy_to_csv: [{ table: string }, string];
    create_game: [{ starter: string; parent: string; name: string }, null];
    delete_component: [{ component: string }, null];
    delete_element: [{ selection: Selection }, null];
    delete_passage: [{ path: Array<string | number> }, null];
    delete_rows: [{ table: string; start: number; stop: number }, null];
    draft_import: [{ choices: Choices }, Guesses];
    draft_pages: [object, Array<Size>];
    duplicate_element: [{ selection: Selection }, string];
    face_info: [{ face: Face }, FaceInfo];
    file_kinds: [object, Array<string>];
    file_text: [{ file: string }, string];
    finish_import: [{ choices: Choices; parent: string; name: string }, null];
    framing: [{ selection: Selection }, Array<Property>];
    icons: [{ words: string }, Array<string>];
    list_folders: [{ path: string }, Listing];
    list_starters: [object, Array<Starter>];
    looks: [{ face: Face }, Array<Property>];
    map_places: [{ face: Face }, Array<MapPlace>];
    materials: [object, Materials];
    move_element: [{ selection: Selection; start: Box; to: Box }, string];
    move_place: [{ place: string; x: number; y: number }, null];
    new_elements: [object, Array<NewElement>];
    open_game: [{ path: string }, null];
    order_element: [{ selection: Selection; direction: "forward" | "backward" }, string];
    overview: [{ options: Record<string, string> }, Overview];
    page_sizes: [{ kind: string; options: Record<string, string> }, Array<Size>];
    paste_cells: [{ start: CellAddress; text: string }, null];
    piece_of_row: [{ table: string; row: number }, Face | null];
    place_of: [{ finding: Reported }, Place];
    print_options: [object, Array<PrintOption>];
    print_plan: [{ options: Record<string, string> }, Plan];
    properties: [{ selection: Selection }, Array<Property>];
    redo: [{ author?: string }, null];
    remove_picture: [{ selection: Selection }, null];
    rules: [object, Rules];
    save_text: [{ file: string; old: string; text: string }, string];
    search: [{ words: string; options: Record<string, string> }, Record<string, Array<number>>];
    set_cells: [{ start: CellAddress; texts: Array<Array<string>> }, null];
    set_framing: [{ selection: Selection; key: string; value: string }, string];
    set_look: [{ face: Face; key: string; value: string }, null];
    set_palette_color: [{ name: string; color: string }, null];
    set_passage: [{ path: Array<string | number>; text: string }, null];
    set_property: [{ selection: Selection; key: string; value: string }, string];
    set_reference: [{ language: string; via: string }, null];
    set_setting: [{ component: string; key: string; value: string }, null];
    set_translation: [{ language: string; context: string; source: string; text: string }, null];
    settings: [{ component: string }, Settings];
    sheet_of_text: [{ language: string; context: string; source: string }, Sheet | null];
    shift_property: [{ selection: Selection; key: string; by: number }, string];
    show_column: [{ selection: Selection; key: string; header: string }, string];
    start_rules: [object, null];
    status: [object, Status];
    table_rows: [{ table: string; start: number; stop: number }, Array<Array<string>>];
    tables: [object, Array<TableInfo>];
    texts: [{ language: string }, Texts];
    texts_on: [{ sheet: Sheet; language: string }, SheetTexts];
    themes: [object, Array<ThemeInfo>];
    undo: [{ author?: string }, null];
    use_picture: [{ face: Face; element: string; name: string }, string];
  }
}
