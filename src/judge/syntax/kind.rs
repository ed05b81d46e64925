//! What the grammars' many names for a node have in common.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Root,
    /// The body of a class.
    Members,
    Function,
    Block,
    If,
    Else,
    While,
    For,
    /// `a ? b : c`
    Choice,
    /// The `if` of a comprehension.
    Filter,
    /// An expression that stands alone.
    Statement,
    Declaration,
    /// A name and its first value.
    Declarator,
    Return,
    Break,
    Continue,
    /// Also `+=` and the like.
    Assignment,
    /// `++` or `--`
    Increment,
    Binary,
    Unary,
    Parentheses,
    Call,
    New,
    Arguments,
    List,
    Index,
    Member,
    Name,
    Number,
    Text,
    Boolean,
    Comment,
    /// An import or a type's arguments, in which there is nothing to watch or to edit.
    Closed,
    /// A keyword or a sign.
    Token,
    Other,
}

impl Kind {
    pub(super) fn of(node: tree_sitter::Node) -> Self {
        if !node.is_named() {
            return Self::Token;
        }
        match node.kind() {
            "class_body" | "field_declaration_list" => Self::Members,
            "function_definition"
            | "function_declaration"
            | "function_expression"
            | "function_item"
            | "method_declaration"
            | "method_definition"
            | "constructor_declaration"
            | "arrow_function"
            | "lambda_expression"
            | "lambda" => Self::Function,
            "block" | "compound_statement" | "statement_block" | "constructor_body" => Self::Block,
            "if_statement" | "if_expression" | "elif_clause" => Self::If,
            "else_clause" => Self::Else,
            "while_statement" | "while_expression" | "do_statement" => Self::While,
            "for_statement"
            | "for_expression"
            | "for_in_statement"
            | "for_range_loop"
            | "enhanced_for_statement" => Self::For,
            "conditional_expression" | "ternary_expression" => Self::Choice,
            "if_clause" => Self::Filter,
            "expression_statement" | "delete_statement" => Self::Statement,
            "declaration"
            | "local_variable_declaration"
            | "field_declaration"
            | "lexical_declaration"
            | "variable_declaration"
            | "let_declaration" => Self::Declaration,
            "init_declarator" | "variable_declarator" => Self::Declarator,
            "return_statement" | "return_expression" => Self::Return,
            "break_statement" | "break_expression" => Self::Break,
            "continue_statement" | "continue_expression" => Self::Continue,
            "assignment"
            | "assignment_expression"
            | "assignment_statement"
            | "augmented_assignment"
            | "augmented_assignment_expression"
            | "compound_assignment_expr" => Self::Assignment,
            "update_expression" => Self::Increment,
            "binary_expression"
            | "binary_operator"
            | "boolean_operator"
            | "comparison_operator" => Self::Binary,
            "unary_expression" | "unary_operator" | "not_operator" => Self::Unary,
            "parenthesized_expression" | "condition_clause" => Self::Parentheses,
            "call" | "call_expression" | "method_invocation" | "macro_invocation" => Self::Call,
            "new_expression"
            | "object_creation_expression"
            | "array_creation_expression"
            | "compound_literal_expression" => Self::New,
            "arguments" | "argument_list" | "value_arguments" | "subscript_argument_list" => {
                Self::Arguments
            }
            "tuple" | "list" | "set" | "array" | "object" | "list_splat" | "expression_list"
            | "pattern_list" | "array_pattern" | "initializer_list" | "array_initializer"
            | "tuple_expression" | "array_expression" => Self::List,
            "subscript" | "subscript_expression" | "array_access" | "index_expression" => {
                Self::Index
            }
            "attribute"
            | "field_access"
            | "field_expression"
            | "member_expression"
            | "selector_expression"
            | "navigation_expression"
            | "qualified_identifier" => Self::Member,
            "identifier"
            | "field_identifier"
            | "property_identifier"
            | "shorthand_property_identifier" => Self::Name,
            "integer"
            | "float"
            | "number"
            | "number_literal"
            | "integer_literal"
            | "int_literal"
            | "decimal_integer_literal"
            | "preproc_arg" => Self::Number,
            "string"
            | "string_literal"
            | "interpreted_string_literal"
            | "template_string"
            | "char_literal"
            | "character_literal"
            | "rune_literal" => Self::Text,
            "true" | "false" | "boolean_literal" => Self::Boolean,
            "comment" | "line_comment" | "block_comment" | "line_continuation" => Self::Comment,
            "import_statement"
            | "import_from_statement"
            | "import_declaration"
            | "import"
            | "package_declaration"
            | "preproc_include"
            | "using_declaration"
            | "use_declaration"
            | "template_argument_list"
            | "type_arguments"
            | "type"
            | "decorator" => Self::Closed,
            "optional_chain" => Self::Token,
            _ => Self::Other,
        }
    }

    /// Whether the tree stops here.
    pub(super) fn is_whole(self) -> bool {
        matches!(self, Self::Text | Self::Boolean | Self::Comment | Self::Closed | Self::Token)
    }

    pub fn is_loop(self) -> bool {
        matches!(self, Self::While | Self::For)
    }

    pub fn is_jump(self) -> bool {
        matches!(self, Self::Return | Self::Break | Self::Continue)
    }

    /// A statement that holds no other, and declares nothing.
    pub fn is_simple(self) -> bool {
        self == Self::Statement || self.is_jump()
    }
}
