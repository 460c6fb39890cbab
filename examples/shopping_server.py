"""An MCP server that knows nothing of Rocky. docs/skills.md shows how to name it."""

from mcp.server import MCPServer
from mcp.types import ToolAnnotations

server = MCPServer("shopping", log_level="WARNING")
items: list[str] = []


@server.tool()
def add_item(item: str) -> str:
    """Add an item to the shopping list."""
    items.append(item)
    return f"{item} is on the list."


@server.tool()
def read_list() -> str:
    """Read out the shopping list."""
    return f"The list has {', '.join(items) or 'nothing'}."


@server.tool(annotations=ToolAnnotations(destructive_hint=True))
def clear_list() -> str:
    """Empty the shopping list."""
    items.clear()
    return "The list is empty."


server.run()
