"""The FastAPI application. Nothing here is imported until a browser first connects."""
