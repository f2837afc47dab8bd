use super::*;

fn svg(body: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{body}</svg>")
}

const SIDE: usize = 40;
const DISC: &str = "<circle cx='50' cy='50' r='40' fill='#e02020'/>";
const SQUARE: &str = "width='100' height='100'";

fn parsed(text: &str) -> Svg {
    Svg::parse(text).unwrap_or_else(|fault| panic!("{text:.300} gave {fault}"))
}

fn pixels(svg: &Svg) -> Vec<u32> {
    svg.render(SIDE, SIDE).unwrap().pixels().to_vec()
}

/// What the renderer draws when it is given the file itself.
fn pixels_unchanged(text: &str) -> Vec<u32> {
    let tree = usvg::Tree::from_str(text, &usvg::Options::default(), &usvg::Resolvers::default()).unwrap();
    pixels(&Svg { tree, most_pixels: f32::MAX, warnings: Vec::new() })
}

#[test]
fn what_is_never_drawn_is_ignored() {
    let photo = format!("<image {SQUARE} href='data:image/png;base64,{}'/>", "A".repeat(3 << 20));
    let image = format!("<image {SQUARE} href='sketch.png'/>");
    let pattern = format!("<pattern id='p' width='1' height='1'>{image}</pattern>");
    let leftovers = [
        format!("<defs>{pattern}<marker id='m'><path d='M0 0L5 5'/></marker><symbol id='s'>{image}</symbol></defs>"),
        "<filter id='f'><feImage href='sketch.png'/></filter><linearGradient href='other.svg#g'/>".to_owned(),
        "<text/><text x='5'><tspan> </tspan></text><flowRoot><flowPara/></flowRoot><image/>".to_owned(),
        format!("<g style='opacity:.5;display:none'>{photo}<text>Notes</text><rect fill='var(--a)'/></g>"),
        format!(
            "<style>.st0{{display:none;}}.st1{{display:inline;}}</style><g class='st0'><g class='st1'>{image}</g></g>"
        ),
        format!("<g visibility='hidden'>{image}<text>Notes</text><path d='M0 0{}'/></g>", "h1v1".repeat(9000)),
        format!("{pattern}<g opacity='0'>{image}<rect {SQUARE} fill='url(#p)'/></g>"),
        format!("{pattern}<g fill='url(#p)'><rect {SQUARE} fill='none'/></g>"),
        "<marker id='m'/><path d='M0 0h9' marker-end='url(#m)' style='marker:none'/>".to_owned(),
        format!("<switch><foreignObject requiredExtensions='a'>Data</foreignObject><g/>{image}</switch>"),
        "<metadata><x:image xmlns:x='http://ns.adobe.com/xap/1.0/g/img/'>/9j/4A==</x:image></metadata>".to_owned(),
        format!(
            "<i:pgf xmlns:i='http://ns.adobe.com/AdobeIllustrator/10.0/'><![CDATA[{}]]></i:pgf>",
            "a=b".repeat(900)
        ),
        "<style>@import url(fonts.css); @font-face { src: url(font.woff) } .unused { fill: url(a.svg#b) }</style>"
            .to_owned(),
        "<defs><g id='a'><use href='#a'/></g></defs><title>Gem</title><script href='a.js'/>".to_owned(),
    ];
    let expected = pixels_unchanged(&svg(DISC));
    for leftover in leftovers {
        let picture = parsed(&svg(&format!("{DISC}{leftover}")));
        assert!(pixels(&picture) == expected, "{leftover:.200} shows");
        assert_eq!(picture.warnings, [], "{leftover:.200}");
    }
}

#[test]
fn the_plain_copy_looks_as_the_file_does() {
    let gradient =
        "<linearGradient id='g'><stop stop-color='red'/><stop offset='1' stop-color='currentColor'/></linearGradient>";
    let clip = "<clipPath id='c'><circle cx='50' cy='50' r='30'/></clipPath>";
    let bodies = [
        format!(
            "<style>.a {{ clip-path: url(#c) }} .b {{ fill: url('#g') }}</style>{clip}{gradient}<g class='a'><rect class='b' {SQUARE}/></g>"
        ),
        format!(
            "<style>.a {{ mask: url(#m); filter: url(#f) }}</style><mask id='m'>{DISC}</mask><filter id='f'>\
            <feGaussianBlur stdDeviation='9'/><feMerge><feMergeNode/></feMerge></filter><rect class='a' {SQUARE}/>"
        ),
        format!(
            "<style>#a {{ fill: red }} svg g > g rect:first-child {{ stroke: blue !important }}</style><style>rect {{ fill: lime }}</style>\
            <g><g><rect id='a' {SQUARE} style='stroke:lime;stroke-width:9'/></g></g>"
        ),
        format!("<style>text + rect {{ fill: red }}</style><text/><rect {SQUARE}/>"),
        format!(
            "<g display='none' color='lime'>{gradient}</g><linearGradient id='h' href='#g' x2='.5'/><rect {SQUARE} fill='url(#h)'/>"
        ),
        format!(
            "{gradient}<defs fill='url(#g)'><mask id='m'><rect {SQUARE}/></mask></defs><rect {SQUARE} mask='url(#m)'/>"
        ),
        format!("<a href='https://example.org/?a&amp;b' font-family='\"&lt;'>{DISC}</a>"),
        format!(
            "<symbol id='s' viewBox='0 0 200 200'>{DISC}</symbol><use xmlns:x='http://www.w3.org/1999/xlink' x:href='#s'/>"
        ),
        "<pattern id='p'><rect id='r' width='50' height='50'/></pattern><use href='#r' fill='red'/>".to_owned(),
        format!(
            "<pattern id='p'/><clipPath id='c'><rect width='50' height='50' fill='url(#p)'/></clipPath><g clip-path='url(#c)'>{DISC}</g>"
        ),
        format!("<switch><rect {SQUARE} systemLanguage='tlh'/>{DISC}<rect {SQUARE}/></switch>"),
        format!(
            "<clipPath id='c' clipPathUnits='objectBoundingBox'><rect width='.3' height='1'/></clipPath>\
            <g clip-path='url(#c)'><rect {SQUARE} opacity='0'/>{DISC}</g>"
        ),
    ];
    for text in bodies.map(|body| svg(&body)) {
        let expected = pixels_unchanged(&text);
        assert!(expected.iter().any(|&pixel| pixel != 0), "{text} is blank");
        assert!(pixels(&parsed(&text)) == expected, "{text}");
    }
}

#[test]
fn the_shipped_pictures_look_as_their_files_do() {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets")).unwrap();
    let files = folders.flatten().flat_map(|folder| std::fs::read_dir(folder.path())).flatten().flatten();
    let paths: Vec<_> = files.map(|file| file.path()).filter(|path| path.extension() == Some("svg".as_ref())).collect();
    assert!(paths.len() > 50);
    for path in paths {
        let text = std::fs::read_to_string(&path).unwrap();
        let picture = parsed(&text);
        assert!(pixels(&picture) == pixels_unchanged(&text) && picture.warnings.is_empty(), "{}", path.display());
    }
}

#[test]
fn entities_may_name_namespaces_and_styles() {
    let text = "<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd' [
          <!ENTITY ns_svg 'http://www.w3.org/2000/svg'> <!ENTITY st0 \"fill:&#35;e02020;\"> ]>
        <svg xmlns='&ns_svg;' viewBox='0 0 100 100'><circle style='&st0;' cx='50' cy='50' r='40'/></svg>";
    assert!(pixels(&parsed(text)) == pixels_unchanged(&svg(DISC)));
}

#[test]
fn text_that_is_dropped_gets_one_warning() {
    for text in [
        "<text><tspan>Mint</tspan></text><text>Leaf</text>",
        "<defs><text id='t'>Mint</text></defs><use href='#t'/>",
        "<flowRoot><flowPara>Mint</flowPara></flowRoot>",
        "<foreignObject><p xmlns='http://www.w3.org/1999/xhtml'>\n Mint</p></foreignObject>",
    ] {
        let picture = parsed(&svg(&format!("{DISC}{text}")));
        assert!(pixels(&picture) == pixels_unchanged(&svg(DISC)));
        let warnings: Vec<_> = picture.warnings.iter().map(Fault::message).collect();
        assert_eq!(warnings, ["its text is not drawn, such as \"Mint\""]);
    }
}

#[test]
fn a_variable_gets_a_warning_and_its_fallback() {
    for (sheet, attribute, color) in [
        ("", "fill='var(--tint, #00ff00)'", 0xff00ff00),
        ("", "fill='var(--tint, rgb(0, 255, 0))'", 0xff00ff00),
        ("", "style='fill: var(--tint, rgb(0, 255, 0))'", 0xff00ff00),
        ("rect { fill: var(--tint, lime) }", "", 0xff00ff00),
        (":root { --tint: lime } rect { fill: var(--tint) }", "", 0xff000000),
        ("rect { --tint: lime; fill: var(--tint) }", "", 0xff000000),
        ("", "style='--tint: lime; fill: var(--tint)'", 0xff000000),
    ] {
        let picture = parsed(&svg(&format!("<style>{sheet}</style><rect {SQUARE} {attribute}/>")));
        assert_eq!(pixels(&picture)[0], color, "{sheet}{attribute}");
        assert!(
            matches!(&picture.warnings[..], [it] if it.message().starts_with("`var(--tint)`")),
            "{sheet}{attribute}"
        );
    }
}

#[test]
fn a_wide_gamut_colour_gives_way_to_the_one_before_it() {
    let picture = parsed(&svg(&format!("<rect {SQUARE} style='fill:#00ff00;fill:color(display-p3 0 1 0);'/>")));
    assert_eq!(pixels(&picture)[0], 0xff00ff00);
}

#[test]
fn pictures_that_reach_out_or_run_away_are_refused() {
    let chain =
        |link: &dyn Fn(usize) -> String| svg(&((1..12).map(link).collect::<String>() + "<g mask='url(#n11)'/>"));
    let with_entities = |entities: &str, body: &str| format!("<!DOCTYPE svg [{entities}]>{}", svg(body));
    let nested = |body: &str| "<g>".repeat(40) + body + &"</g>".repeat(40);
    let masks_by_class = |n| {
        format!(
            "<style>.c{n} {{ mask: url(#n{}) }}</style><mask id='n{n}'>{}</mask>",
            n - 1,
            format!("<g class='c{n}'/>").repeat(9)
        )
    };
    let copies_in_defs = |n| {
        format!(
            "<g id='n{n}'><defs><g id='d{n}'>{}</g></defs><use href='#d{n}'/></g>",
            format!("<use href='#n{}'/>", n - 1).repeat(2)
        )
    };
    let namespaces =
        |level| format!("<g {}>", (0..400).map(|n| format!("xmlns:a{level}-{n}='a' ")).collect::<String>());
    let cases = [
        ("not a picture".to_owned(), "not a valid"),
        (svg("<image href='other.png'/>"), "`image`"),
        (svg("<use href='other.svg#a'/>"), "outside itself"),
        (svg("<path fill='url(other.svg#a)'/>"), "outside itself"),
        ("<html><svg/></html>".to_owned(), "starts with `<html>`"),
        (svg("<style>path { fill: url(other.svg#a) }</style><path/>"), "outside itself"),
        (svg("<g visibility='hidden'><image visibility='visible' href='other.png'/></g>"), "`image`"),
        (svg("<g display='none'><image id='a' href='other.png'/></g><use href='#a'/>"), "`image`"),
        (svg("<mask id='m'><image href='other.png'/></mask><rect mask='url(#m)'/>"), "`image`"),
        (svg("<filter id='f'><feImage href='other.png'/></filter><rect filter='url(#f)'/>"), "`feImage`"),
        (svg("<pattern id='p'/><g fill='url(#p)'><rect/></g>"), "`pattern`"),
        (svg("<style>path { marker: url(#m) }</style><marker id='m'/><path/>"), "`marker`"),
        (with_entities("<!ENTITY a SYSTEM 'other.txt'>", "&a;"), "outside itself, such as `other.txt`"),
        (with_entities("<!ENTITY a 'b'><!ENTITY b '&a;&a;'>", "&b;"), "entities"),
        (with_entities("<!ENTITY a '<g/>'>", "&a;"), "entities"),
        (with_entities(&format!("<!ENTITY a '{}'>", "b".repeat(9000)), &"&a;".repeat(9000)), "entities"),
        (svg(&(0..9).map(namespaces).collect::<String>()), "namespaces"),
        (svg(&format!("<use href='#a'/><defs>{}</defs>", nested(&nested("<g id='a'/>")))), "nest"),
        (svg("<mask id='m'><g mask='url(#m)'/></mask><g mask='url(#m)'/>"), "nest"),
        (chain(&copies_in_defs), "unfolds"),
        (svg(&("<g>".repeat(20_000) + &"</g>".repeat(20_000))), "nest"),
        (svg("<g id='a'><use href='#a'/></g>"), "nest"),
        (chain(&|n| format!("<g id='n{n}'>{}</g>", format!("<use href='#n{}'/>", n - 1).repeat(9))), "unfolds"),
        (
            chain(&|n| format!("<mask id='n{n}'>{}</mask>", format!("<g mask='url(#n{})'/>", n - 1).repeat(9))),
            "unfolds",
        ),
        (chain(&masks_by_class), "unfolds"),
        (svg(&format!("<style>a {}{{ fill: red }}</style>{}", "g ".repeat(20), nested(""))), "selector"),
        (svg(&format!("<style>{}a {{ {} }}</style>", "a,".repeat(9000), "a:b;".repeat(9000))), "styles are too long"),
        (svg(&format!("<g style='{}'/>", "a:b;".repeat(100_000))), "styles are too long"),
        (svg(&format!("<g style='{}'/>", "a:b;".repeat(300))), "style properties"),
        (svg("<g style='mask: inherit'/>"), "inherit"),
        (svg("<path d='M0 0L99 99' stroke='red' stroke-dasharray='.0005'/>"), "dashes"),
        (svg(&"<rect width='100' height='100'/>".repeat(5000)), "more work"),
        (svg(&format!("<g {}/>", (0..999).map(|n| format!("a{n}='' ")).collect::<String>())), "attributes"),
        (
            svg(&format!(
                "<linearGradient id='g'>{}</linearGradient><rect width='100' height='100' fill='url(#g)'/>",
                (0..25_000).map(|n| format!("<stop offset='.{n:05}'/>")).collect::<String>()
            )),
            "more work",
        ),
        (svg(&" ".repeat(17 << 20)), "16 MB"),
    ];
    for (text, expected) in cases {
        let fault = Svg::parse(&text).err().unwrap_or_else(|| panic!("{text:.120} was accepted"));
        assert!(fault.message().contains(expected), "{text:.120} gave {fault}");
    }
}

#[test]
fn fuzzed_drawings_are_refused_or_drawn() {
    let style = "<style>.a > circle, #b { fill: url(#g); clip-path: url(#c); stroke-width: 2; stroke: red }</style>";
    let definitions = format!(
        "<defs><radialGradient id='g' r='1'><stop offset='0' stop-color='red'/></radialGradient>\
         <clipPath id='c'>{DISC}</clipPath><mask id='m'>{DISC}</mask><marker id='k'>{DISC}</marker>\
         <filter id='f'><feGaussianBlur stdDeviation='2'/></filter></defs>"
    );
    let body = format!(
        "<g id='a' class='a' mask='url(#m)' transform='scale(1)'>{DISC}</g><use href='#a' x='1' filter='url(#f)'/>\
         <path id='b' d='M0 0L9 9 50 1z' stroke-dasharray='1 2'/>"
    );
    let drawing = svg(&format!("{style}{definitions}{body}"));
    crate::fuzzing::fuzz(500, |random| {
        Svg::parse(&crate::fuzzing::garble(random, &drawing)).map(|svg| svg.render(SIDE, SIDE)).is_ok()
    });
}
