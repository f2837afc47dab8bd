//! Lua values as plain data.

/// A Lua function, by the number that the script layer keeps it under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FnId(pub i32);

#[derive(Clone, Debug, PartialEq)]
pub enum Data {
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    Table(Fields),
    Function(FnId),
}

/// A table: its sequence, and its named fields in the order of their names.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields {
    pub list: Vec<Data>,
    pub named: Vec<(String, Data)>,
}

impl Data {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Lua's `4.0` counts as whole.
    pub fn int(&self) -> Option<i64> {
        match *self {
            Self::Int(int) => Some(int),
            Self::Float(float) if float.fract() == 0.0 && float.abs() < 1e18 => Some(float as i64),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Int(int) => Some(int as f64),
            Self::Float(float) => Some(float),
            _ => None,
        }
    }

    pub fn table(&self) -> Option<&Fields> {
        if let Self::Table(fields) = self { Some(fields) } else { None }
    }

    /// The value as an error message names it.
    pub fn describe(&self) -> String {
        const LONGEST_QUOTE: usize = 40;
        match self {
            Self::Bool(flag) => flag.to_string(),
            Self::Int(int) => int.to_string(),
            Self::Float(float) => float.to_string(),
            Self::Text(text) => format!("the string {:?}", text.chars().take(LONGEST_QUOTE).collect::<String>()),
            Self::Table(_) => "a table".into(),
            Self::Function(_) => "a function".into(),
        }
    }
}

impl From<&str> for Data {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// A list.
impl FromIterator<Data> for Data {
    fn from_iter<I: IntoIterator<Item = Data>>(items: I) -> Self {
        Self::Table(Fields { list: items.into_iter().collect(), named: Vec::new() })
    }
}

/// The getters give `None` for a field that is absent or of another type.
impl Fields {
    pub fn get(&self, name: &str) -> Option<&Data> {
        self.named.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    pub fn set(&mut self, name: &str, value: Data) {
        match self.named.binary_search_by(|(key, _)| key.as_str().cmp(name)) {
            Ok(index) => self.named[index].1 = value,
            Err(index) => self.named.insert(index, (name.into(), value)),
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.named.retain(|(key, _)| key != name);
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.text()
    }

    pub fn string(&self, name: &str) -> Option<String> {
        self.text(name).map(String::from)
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        if let &Data::Bool(flag) = self.get(name)? { Some(flag) } else { None }
    }

    pub fn int(&self, name: &str) -> Option<i64> {
        self.get(name)?.int()
    }

    pub fn number(&self, name: &str) -> Option<f64> {
        self.get(name)?.number()
    }

    pub fn function(&self, name: &str) -> Option<FnId> {
        if let &Data::Function(id) = self.get(name)? { Some(id) } else { None }
    }

    /// The items of a list. A lone string counts as a list of one.
    pub fn items(&self, name: &str) -> &[Data] {
        match self.get(name) {
            Some(Data::Table(table)) => &table.list,
            Some(text @ Data::Text(_)) => std::slice::from_ref(text),
            _ => &[],
        }
    }

    /// Whether this very string is among the values, at any depth.
    pub fn holds(&self, text: &str) -> bool {
        let mut values = self.list.iter().chain(self.named.iter().map(|(_, value)| value));
        values.any(|value| value.text() == Some(text) || value.table().is_some_and(|inner| inner.holds(text)))
    }

    pub fn texts(&self, name: &str) -> impl Iterator<Item = &str> {
        self.items(name).iter().filter_map(Data::text)
    }
}
