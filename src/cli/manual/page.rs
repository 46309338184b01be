//! A page of the manual, before it is set as help or as a man page.

pub(super) struct Section {
    pub(super) title: String,
    pub(super) blocks: Vec<Block>,
}

pub(super) enum Block {
    Paragraph(String),
    /// Terms, each with its meaning.
    Terms(Vec<[String; 2]>),
    /// Lines to type.
    Lines(Vec<String>),
    /// Starts a part of the section.
    Heading(String),
}

impl Section {
    /// Leaves out the lists that are empty.
    pub(super) fn new(title: &str, blocks: impl IntoIterator<Item = Block>) -> Self {
        let has_content = |block: &Block| match block {
            Block::Terms(terms) => !terms.is_empty(),
            Block::Lines(lines) => !lines.is_empty(),
            Block::Paragraph(_) | Block::Heading(_) => true,
        };
        Self { title: title.into(), blocks: blocks.into_iter().filter(has_content).collect() }
    }
}
