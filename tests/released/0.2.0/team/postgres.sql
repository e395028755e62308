--
-- PostgreSQL database dump
--

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: activity; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.activity (
    id text NOT NULL,
    "createdAt" text NOT NULL,
    "workspaceId" text NOT NULL,
    "actorUserId" text NOT NULL,
    action text NOT NULL,
    "entityType" text NOT NULL,
    "entityId" text,
    "sceneId" text,
    "collectionId" text,
    metadata text NOT NULL
);


--
-- Name: assets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.assets (
    "sceneId" text NOT NULL,
    "fileId" text NOT NULL,
    "mimeType" text NOT NULL,
    "fileName" text,
    "createdAt" text NOT NULL,
    size integer NOT NULL,
    data bytea NOT NULL
);


--
-- Name: collections; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.collections (
    id text NOT NULL,
    "createdAt" text NOT NULL,
    "updatedAt" text NOT NULL,
    "workspaceId" text NOT NULL,
    name text NOT NULL,
    description text,
    "parentId" text,
    "order" integer NOT NULL
);


--
-- Name: members; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.members (
    id text NOT NULL,
    "createdAt" text NOT NULL,
    "updatedAt" text NOT NULL,
    "workspaceId" text NOT NULL,
    "userId" text NOT NULL,
    role text NOT NULL
);


--
-- Name: meta; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.meta (
    key text NOT NULL,
    value text NOT NULL
);


--
-- Name: rooms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rooms (
    "sceneId" text NOT NULL,
    "updatedAt" text NOT NULL
);


--
-- Name: scene_snapshots; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.scene_snapshots (
    "sceneId" text NOT NULL,
    version integer NOT NULL,
    content text NOT NULL
);


--
-- Name: scene_versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.scene_versions (
    "sceneId" text NOT NULL,
    "userId" text NOT NULL,
    version integer NOT NULL,
    patch text NOT NULL,
    changes text NOT NULL,
    undo text NOT NULL
);


--
-- Name: scenes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.scenes (
    id text NOT NULL,
    "createdAt" text NOT NULL,
    "updatedAt" text NOT NULL,
    "workspaceId" text NOT NULL,
    "collectionId" text,
    title text NOT NULL,
    "createdById" text NOT NULL,
    "lastEditedBy" text NOT NULL,
    version integer NOT NULL,
    "searchText" text NOT NULL
);


--
-- Name: seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seats (
    "clientId" text NOT NULL,
    "sceneId" text NOT NULL,
    "userId" text NOT NULL,
    "joinedAt" text NOT NULL,
    "seenAt" text NOT NULL
);


--
-- Name: shares; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shares (
    id text NOT NULL,
    "createdAt" text NOT NULL,
    "updatedAt" text NOT NULL,
    "sceneId" text,
    title text NOT NULL,
    "createdById" text NOT NULL,
    "expiresAt" text,
    "revokedAt" text,
    content text NOT NULL
);


--
-- Name: team_collections; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.team_collections (
    id text NOT NULL,
    "createdAt" text NOT NULL,
    "updatedAt" text NOT NULL,
    "workspaceId" text NOT NULL,
    "teamId" text NOT NULL,
    "collectionId" text NOT NULL
);


--
-- Name: team_members; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.team_members (
    id text NOT NULL,
    "createdAt" text NOT NULL,
    "updatedAt" text NOT NULL,
    "workspaceId" text NOT NULL,
    "teamId" text NOT NULL,
    "userId" text NOT NULL
);


--
-- Name: teams; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.teams (
    id text NOT NULL,
    "createdAt" text NOT NULL,
    "updatedAt" text NOT NULL,
    "workspaceId" text NOT NULL,
    name text NOT NULL
);


--
-- Name: workspaces; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workspaces (
    id text NOT NULL,
    "createdAt" text NOT NULL,
    "updatedAt" text NOT NULL,
    name text NOT NULL,
    "createdById" text NOT NULL,
    "aiEnabled" integer NOT NULL
);


--
-- Data for Name: activity; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('b70044c0-2e5f-413e-b7f9-d93c5561a25b', '2026-12-29T23:04:57.469Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'workspace.create', 'workspace', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', NULL, NULL, '{"name":"Studio"}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('4817658e-25b9-4043-9d25-29a76ec81eec', '2026-12-29T23:04:57.491Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'member.add', 'member', 'bob', NULL, NULL, '{"role":"MEMBER"}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('13a78bef-5cfe-4df0-beba-f259e0c33f05', '2026-12-29T23:04:57.517Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'member.add', 'member', 'zoe', NULL, NULL, '{"role":"VIEWER"}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('515df0c2-7519-4401-9824-0422e6c4a4fe', '2026-12-29T23:04:57.549Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'scene.create', 'scene', '63d65c96-45d1-4b02-870d-1b51ceea0311', '63d65c96-45d1-4b02-870d-1b51ceea0311', NULL, '{"title":"Plan"}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('af6d03e1-a8e4-4685-8687-c476fb69a8b8', '2026-12-29T23:04:57.571Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'collection.create', 'collection', 'e93a82a6-298b-4800-8f5a-32e313114f98', NULL, 'e93a82a6-298b-4800-8f5a-32e313114f98', '{"name":"Drafts"}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('9a80441f-aa63-446d-aa90-fcbeb83bb1a5', '2026-12-29T23:04:57.599Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'collection.create', 'collection', '61ebe86a-d252-440e-a8b3-e5fb3ac1d940', NULL, '61ebe86a-d252-440e-a8b3-e5fb3ac1d940', '{"name":"Été"}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('b09447e3-706a-47ef-bd34-a3b15e29c8aa', '2026-12-29T23:04:57.632Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'team.create', 'team', '0b6b2073-923d-416b-8c6c-af5920e26b6d', NULL, NULL, '{"name":"Designers"}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('d382fae4-7b71-45da-b137-e0af9cf107dc', '2026-12-29T23:04:57.653Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'team.member.add', 'team', '0b6b2073-923d-416b-8c6c-af5920e26b6d', NULL, NULL, '{"name":"Designers","userId":"ann"}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('b8cb3873-fb6c-4224-9dce-6367533a2654', '2026-12-29T23:04:57.672Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'team.member.add', 'team', '0b6b2073-923d-416b-8c6c-af5920e26b6d', NULL, NULL, '{"name":"Designers","userId":"bob"}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('83c8349e-e298-4ecf-83b2-b9ed7c5b6c82', '2026-12-29T23:04:57.691Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'team.collection.link', 'team', '0b6b2073-923d-416b-8c6c-af5920e26b6d', NULL, 'e93a82a6-298b-4800-8f5a-32e313114f98', '{"name":"Designers","collectionId":"e93a82a6-298b-4800-8f5a-32e313114f98"}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('c61dd2fd-41b3-44f5-a0c3-ab2eb5397783', '2026-12-29T23:04:57.734Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'scene.create', 'scene', '9c9b4e44-55c6-46d6-829b-33b98e886dd7', '9c9b4e44-55c6-46d6-829b-33b98e886dd7', '61ebe86a-d252-440e-a8b3-e5fb3ac1d940', '{"title":"Filed"}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('8e205e05-b85f-424e-8386-5baff070fecc', '2026-12-29T23:04:57.754Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'asset.upload', 'scene', '63d65c96-45d1-4b02-870d-1b51ceea0311', '63d65c96-45d1-4b02-870d-1b51ceea0311', NULL, '{"fileId":"bc09c2590d2502c8ffaf1a3c09aa89df222e03d186a8daa0c7fce6321fb6e928","mimeType":"image/png","size":70}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('ddee217c-50a0-4b00-a539-7ca50e526804', '2026-12-29T23:04:57.788Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'scene.patch', 'scene', '63d65c96-45d1-4b02-870d-1b51ceea0311', '63d65c96-45d1-4b02-870d-1b51ceea0311', NULL, '{"title":"Plan","sceneVersion":1,"ops":{"add_element":1}}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('4eaa58a0-bc99-4c5b-9f3c-5eaef1da51fd', '2026-12-29T23:04:57.835Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'share.create', 'share', 'f96d0beb', '63d65c96-45d1-4b02-870d-1b51ceea0311', NULL, '{"title":"Plan"}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('1beb7bed-12d2-4e8e-8954-433491dce24f', '2026-12-29T23:04:57.872Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'share.create', 'share', 'b0abc967', '9c9b4e44-55c6-46d6-829b-33b98e886dd7', '61ebe86a-d252-440e-a8b3-e5fb3ac1d940', '{"title":"Filed"}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('7ea7049b-13d3-4e5d-9d83-25d0ed1cf261', '2026-12-29T23:04:57.889Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'share.revoke', 'share', 'b0abc967', '9c9b4e44-55c6-46d6-829b-33b98e886dd7', '61ebe86a-d252-440e-a8b3-e5fb3ac1d940', '{"title":"Filed"}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('847ebbf1-a272-425a-82aa-d074f63144a5', '2026-12-29T23:04:59.214Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'AI_SCENE_CHAT_STARTED', 'scene', '63d65c96-45d1-4b02-870d-1b51ceea0311', '63d65c96-45d1-4b02-870d-1b51ceea0311', NULL, '{"requestId":"f9c87a90-dfa6-4170-b489-87d7ee6b22f5","model":"scripted","mode":"mutate","allowMutations":true}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('58677a18-8fb0-4d37-b030-6f90c1e6cbb6', '2026-12-29T23:04:59.692Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'scene.patch', 'scene', '63d65c96-45d1-4b02-870d-1b51ceea0311', '63d65c96-45d1-4b02-870d-1b51ceea0311', NULL, '{"title":"Plan","sceneVersion":4,"ops":{"add_element":1},"via":"internal"}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('932bcc98-a136-42d6-8a6a-650fe6ee908c', '2026-12-29T23:04:59.823Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'AI_TOOL_RESULT', 'scene', '63d65c96-45d1-4b02-870d-1b51ceea0311', '63d65c96-45d1-4b02-870d-1b51ceea0311', NULL, '{"requestId":"f9c87a90-dfa6-4170-b489-87d7ee6b22f5","toolName":"apply_scene_patch","outcome":"ok","durationMs":184}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('fd3e5f58-f0c9-4000-8d88-2a262b4f669d', '2026-12-29T23:04:59.843Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'AI_SCENE_PATCH_EMITTED', 'scene', '63d65c96-45d1-4b02-870d-1b51ceea0311', '63d65c96-45d1-4b02-870d-1b51ceea0311', NULL, '{"requestId":"f9c87a90-dfa6-4170-b489-87d7ee6b22f5","sceneVersion":4,"opCounts":{"add_element":1}}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('b610a55f-ea81-4c69-8ba8-40cb2972e34b', '2026-12-29T23:04:59.884Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'AI_SCENE_CHAT_COMPLETED', 'scene', '63d65c96-45d1-4b02-870d-1b51ceea0311', '63d65c96-45d1-4b02-870d-1b51ceea0311', NULL, '{"requestId":"f9c87a90-dfa6-4170-b489-87d7ee6b22f5","model":"scripted","outcome":"completed","latencyMs":1918,"inputTokens":22,"outputTokens":14}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('efe78148-543c-4f5b-ba85-55c97be7e594', '2026-12-29T23:05:00.071Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'bob', 'scene.patch', 'scene', '9c9b4e44-55c6-46d6-829b-33b98e886dd7', '9c9b4e44-55c6-46d6-829b-33b98e886dd7', '61ebe86a-d252-440e-a8b3-e5fb3ac1d940', '{"title":"Filed","sceneVersion":1,"ops":{"add_element":1}}');
INSERT INTO public.activity (id, "createdAt", "workspaceId", "actorUserId", action, "entityType", "entityId", "sceneId", "collectionId", metadata) VALUES ('734dd69f-ee9e-42d8-9d09-f27919224274', '2026-12-29T23:05:00.106Z', '40dbd0a5-0d41-4427-9c22-629eff680161', 'bob', 'workspace.create', 'workspace', '40dbd0a5-0d41-4427-9c22-629eff680161', NULL, NULL, '{"name":"Bob''s own"}');


--
-- Data for Name: assets; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.assets ("sceneId", "fileId", "mimeType", "fileName", "createdAt", size, data) VALUES ('63d65c96-45d1-4b02-870d-1b51ceea0311', 'bc09c2590d2502c8ffaf1a3c09aa89df222e03d186a8daa0c7fce6321fb6e928', 'image/png', 'dot.png', '2026-12-29T23:04:57.753Z', 70, '\x89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c4890000000d4944415478da63fccfc0f01f00050502005fc8f1d20000000049454e44ae426082');


--
-- Data for Name: collections; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.collections (id, "createdAt", "updatedAt", "workspaceId", name, description, "parentId", "order") VALUES ('e93a82a6-298b-4800-8f5a-32e313114f98', '2026-12-29T23:04:57.570Z', '2026-12-29T23:04:57.570Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'Drafts', NULL, NULL, 0);
INSERT INTO public.collections (id, "createdAt", "updatedAt", "workspaceId", name, description, "parentId", "order") VALUES ('61ebe86a-d252-440e-a8b3-e5fb3ac1d940', '2026-12-29T23:04:57.597Z', '2026-12-29T23:04:57.597Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'Été', NULL, 'e93a82a6-298b-4800-8f5a-32e313114f98', 0);


--
-- Data for Name: members; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.members (id, "createdAt", "updatedAt", "workspaceId", "userId", role) VALUES ('3fbf15ec-9f15-4edd-83ca-79bce3f03c8c', '2026-12-29T23:04:57.456Z', '2026-12-29T23:04:57.456Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'ann', 'ADMIN');
INSERT INTO public.members (id, "createdAt", "updatedAt", "workspaceId", "userId", role) VALUES ('1d65b763-47d9-4c57-a5b3-ae284cc9a4ef', '2026-12-29T23:04:57.490Z', '2026-12-29T23:04:57.490Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'bob', 'MEMBER');
INSERT INTO public.members (id, "createdAt", "updatedAt", "workspaceId", "userId", role) VALUES ('624cc207-913b-402d-9a1e-bfbdd4e137ec', '2026-12-29T23:04:57.515Z', '2026-12-29T23:04:57.515Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'zoe', 'VIEWER');
INSERT INTO public.members (id, "createdAt", "updatedAt", "workspaceId", "userId", role) VALUES ('2e54bff1-ba1d-4bac-87d0-8b5bb2cad348', '2026-12-29T23:05:00.098Z', '2026-12-29T23:05:00.098Z', '40dbd0a5-0d41-4427-9c22-629eff680161', 'bob', 'ADMIN');


--
-- Data for Name: meta; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.meta (key, value) VALUES ('secret', '6y6ep7H8wBa_PVWic4Der8oZYGmQCL3LpsY9tHN2W5g');
INSERT INTO public.meta (key, value) VALUES ('format', '1');
INSERT INTO public.meta (key, value) VALUES ('heir', 'ann');


--
-- Data for Name: rooms; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rooms ("sceneId", "updatedAt") VALUES ('63d65c96-45d1-4b02-870d-1b51ceea0311', '2026-12-29T23:04:57.931Z');


--
-- Data for Name: scene_snapshots; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.scene_snapshots ("sceneId", version, content) VALUES ('63d65c96-45d1-4b02-870d-1b51ceea0311', 0, '{"elements":[],"appState":{},"files":{}}');
INSERT INTO public.scene_snapshots ("sceneId", version, content) VALUES ('9c9b4e44-55c6-46d6-829b-33b98e886dd7', 0, '{"elements":[{"type":"rectangle","id":"a","x":0,"y":0,"width":160,"height":80,"angle":0,"strokeColor":"#1e1e1e","backgroundColor":"transparent","fillStyle":"solid","strokeWidth":2,"strokeStyle":"solid","roughness":1,"opacity":100,"roundness":null,"groupIds":[],"frameId":null,"boundElements":[{"id":"a_label","type":"text"},{"id":"ab","type":"arrow"}],"link":null,"locked":false,"isDeleted":false,"seed":1913001110,"version":1,"versionNonce":0,"updated":1,"index":"a0"},{"type":"text","id":"a_label","x":50.5,"y":27.5,"width":59,"height":25,"angle":0,"strokeColor":"#1e1e1e","backgroundColor":"transparent","fillStyle":"solid","strokeWidth":2,"strokeStyle":"solid","roughness":1,"opacity":100,"roundness":null,"groupIds":[],"frameId":null,"boundElements":null,"link":null,"locked":false,"isDeleted":false,"seed":607095568,"version":1,"versionNonce":0,"updated":1,"fontSize":20,"fontFamily":5,"lineHeight":1.25,"textAlign":"center","verticalAlign":"middle","containerId":"a","autoResize":true,"originalText":"Drawn","text":"Drawn","index":"a1"},{"type":"rectangle","id":"b","x":300,"y":0,"width":160,"height":80,"angle":0,"strokeColor":"#1e1e1e","backgroundColor":"transparent","fillStyle":"solid","strokeWidth":2,"strokeStyle":"solid","roughness":1,"opacity":100,"roundness":null,"groupIds":[],"frameId":null,"boundElements":[{"id":"b_label","type":"text"},{"id":"ab","type":"arrow"}],"link":null,"locked":false,"isDeleted":false,"seed":1938167538,"version":1,"versionNonce":0,"updated":1,"index":"a2"},{"type":"text","id":"b_label","x":351,"y":27.5,"width":58,"height":25,"angle":0,"strokeColor":"#1e1e1e","backgroundColor":"transparent","fillStyle":"solid","strokeWidth":2,"strokeStyle":"solid","roughness":1,"opacity":100,"roundness":null,"groupIds":[],"frameId":null,"boundElements":null,"link":null,"locked":false,"isDeleted":false,"seed":1124207922,"version":1,"versionNonce":0,"updated":1,"fontSize":20,"fontFamily":5,"lineHeight":1.25,"textAlign":"center","verticalAlign":"middle","containerId":"b","autoResize":true,"originalText":"Größe","text":"Größe","index":"a3"},{"type":"arrow","id":"ab","x":164,"y":40,"width":132,"height":0,"angle":0,"strokeColor":"#1e1e1e","backgroundColor":"transparent","fillStyle":"solid","strokeWidth":2,"strokeStyle":"solid","roughness":1,"opacity":100,"roundness":null,"groupIds":[],"frameId":null,"boundElements":null,"link":null,"locked":false,"isDeleted":false,"seed":647135973,"version":1,"versionNonce":0,"updated":1,"startBinding":{"elementId":"a","focus":0,"gap":4,"fixedPoint":[1.025,0.5]},"endBinding":{"elementId":"b","focus":0,"gap":4,"fixedPoint":[-0.025,0.5]},"startArrowhead":null,"endArrowhead":"arrow","elbowed":false,"points":[[0,0],[132,0]],"index":"a4"}],"appState":{},"files":{}}');


--
-- Data for Name: scene_versions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.scene_versions ("sceneId", "userId", version, patch, changes, undo) VALUES ('63d65c96-45d1-4b02-870d-1b51ceea0311', 'ann', 1, '{"ops":[{"op":"add_element","element":{"id":"picture","type":"image","x":0,"y":0,"width":160,"height":80,"fileId":"bc09c2590d2502c8ffaf1a3c09aa89df222e03d186a8daa0c7fce6321fb6e928"}}]}', '{"elements":[{"type":"image","id":"picture","x":0,"y":0,"width":160,"height":80,"angle":0,"strokeColor":"#1e1e1e","backgroundColor":"transparent","fillStyle":"solid","strokeWidth":2,"strokeStyle":"solid","roughness":1,"opacity":100,"roundness":null,"groupIds":[],"frameId":null,"boundElements":null,"link":null,"locked":false,"isDeleted":false,"seed":412608964,"version":1,"versionNonce":0,"updated":1,"fileId":"bc09c2590d2502c8ffaf1a3c09aa89df222e03d186a8daa0c7fce6321fb6e928","status":"saved","scale":[1,1],"crop":null,"index":"a0"}],"removed":[]}', '{"elements":[],"removed":["picture"]}');
INSERT INTO public.scene_versions ("sceneId", "userId", version, patch, changes, undo) VALUES ('63d65c96-45d1-4b02-870d-1b51ceea0311', 'ann', 2, '{"ops":[{"op":"add_element","element":{"id":"odd","type":"text","x":0,"y":0,"width":160,"height":80,"text":"quote '' \" \\   \u0000 \ud800 😀 é é 日本語 ‮abc\r\n"}},{"op":"add_element","element":{"id":"why","type":"note","x":0,"y":0,"width":160,"height":80}},{"op":"note_from_markdown","id":"why","markdown":"## Why\n- [ ] Measure"}]}', '{"elements":[{"type":"text","id":"odd","x":0,"y":0,"width":381,"height":50,"angle":0,"strokeColor":"#1e1e1e","backgroundColor":"transparent","fillStyle":"solid","strokeWidth":2,"strokeStyle":"solid","roughness":1,"opacity":100,"roundness":null,"groupIds":[],"frameId":null,"boundElements":null,"link":null,"locked":false,"isDeleted":false,"seed":1453346479,"version":1,"versionNonce":0,"updated":1,"fontSize":20,"fontFamily":5,"lineHeight":1.25,"textAlign":"left","verticalAlign":"top","containerId":null,"autoResize":true,"text":"quote '' \" \\   \u0000 \ud800 😀 é é 日本語 ‮abc\n","originalText":"quote '' \" \\   \u0000 \ud800 😀 é é 日本語 ‮abc\r\n","index":"a1"},{"type":"note","id":"why","x":0,"y":0,"width":160,"height":80,"angle":0,"strokeColor":"#1e1e1e","backgroundColor":"#fff9db","fillStyle":"solid","strokeWidth":1,"strokeStyle":"solid","roughness":0,"opacity":100,"roundness":null,"groupIds":[],"frameId":null,"boundElements":null,"link":null,"locked":false,"isDeleted":false,"seed":209323804,"version":1,"versionNonce":0,"updated":1,"noteContent":"[{\"type\":\"heading\",\"props\":{\"level\":2},\"content\":[{\"type\":\"text\",\"text\":\"Why\",\"styles\":{}}]},{\"type\":\"checkListItem\",\"props\":{\"checked\":false},\"content\":[{\"type\":\"text\",\"text\":\"Measure\",\"styles\":{}}]}]","index":"a2"}],"removed":[]}', '{"elements":[],"removed":["odd","why"]}');
INSERT INTO public.scene_versions ("sceneId", "userId", version, patch, changes, undo) VALUES ('63d65c96-45d1-4b02-870d-1b51ceea0311', 'ann', 3, '{"ops":[{"op":"update_element","id":"picture","changes":{"x":40}}]}', '{"elements":[{"type":"image","id":"picture","x":40,"y":0,"width":160,"height":80,"angle":0,"strokeColor":"#1e1e1e","backgroundColor":"transparent","fillStyle":"solid","strokeWidth":2,"strokeStyle":"solid","roughness":1,"opacity":100,"roundness":null,"groupIds":[],"frameId":null,"boundElements":null,"link":null,"locked":false,"isDeleted":false,"seed":412608964,"version":2,"versionNonce":0,"updated":1,"fileId":"bc09c2590d2502c8ffaf1a3c09aa89df222e03d186a8daa0c7fce6321fb6e928","status":"saved","scale":[1,1],"crop":null,"index":"a0"}],"removed":[]}', '{"elements":[{"type":"image","id":"picture","x":0,"y":0,"width":160,"height":80,"angle":0,"strokeColor":"#1e1e1e","backgroundColor":"transparent","fillStyle":"solid","strokeWidth":2,"strokeStyle":"solid","roughness":1,"opacity":100,"roundness":null,"groupIds":[],"frameId":null,"boundElements":null,"link":null,"locked":false,"isDeleted":false,"seed":412608964,"version":1,"versionNonce":0,"updated":1,"fileId":"bc09c2590d2502c8ffaf1a3c09aa89df222e03d186a8daa0c7fce6321fb6e928","status":"saved","scale":[1,1],"crop":null,"index":"a0"}],"removed":[]}');
INSERT INTO public.scene_versions ("sceneId", "userId", version, patch, changes, undo) VALUES ('63d65c96-45d1-4b02-870d-1b51ceea0311', 'ann', 4, '{"ops":[{"op":"add_element","element":{"id":"box","type":"rectangle","x":0,"y":0,"width":160,"height":80,"label":{"text":"Größe 箱 \"x\""}}}]}', '{"elements":[{"type":"rectangle","id":"box","x":0,"y":0,"width":160,"height":80,"angle":0,"strokeColor":"#1e1e1e","backgroundColor":"transparent","fillStyle":"solid","strokeWidth":2,"strokeStyle":"solid","roughness":1,"opacity":100,"roundness":null,"groupIds":[],"frameId":null,"boundElements":[{"id":"box_label","type":"text"}],"link":null,"locked":false,"isDeleted":false,"seed":946028313,"version":1,"versionNonce":0,"updated":1,"index":"a3"},{"type":"text","id":"box_label","x":18,"y":27.5,"width":124,"height":25,"angle":0,"strokeColor":"#1e1e1e","backgroundColor":"transparent","fillStyle":"solid","strokeWidth":2,"strokeStyle":"solid","roughness":1,"opacity":100,"roundness":null,"groupIds":[],"frameId":null,"boundElements":null,"link":null,"locked":false,"isDeleted":false,"seed":182912375,"version":1,"versionNonce":0,"updated":1,"fontSize":20,"fontFamily":5,"lineHeight":1.25,"textAlign":"center","verticalAlign":"middle","containerId":"box","autoResize":true,"text":"Größe 箱 \"x\"","originalText":"Größe 箱 \"x\"","index":"a4"}],"removed":[]}', '{"elements":[],"removed":["box","box_label"]}');
INSERT INTO public.scene_versions ("sceneId", "userId", version, patch, changes, undo) VALUES ('9c9b4e44-55c6-46d6-829b-33b98e886dd7', 'bob', 1, '{"ops":[{"op":"add_element","element":{"id":"by-bob","type":"rectangle","x":0,"y":0,"width":160,"height":80}}]}', '{"elements":[{"type":"rectangle","id":"by-bob","x":0,"y":0,"width":160,"height":80,"angle":0,"strokeColor":"#1e1e1e","backgroundColor":"transparent","fillStyle":"solid","strokeWidth":2,"strokeStyle":"solid","roughness":1,"opacity":100,"roundness":null,"groupIds":[],"frameId":null,"boundElements":null,"link":null,"locked":false,"isDeleted":false,"seed":721298797,"version":1,"versionNonce":0,"updated":1,"index":"a5"}],"removed":[]}', '{"elements":[],"removed":["by-bob"]}');


--
-- Data for Name: scenes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.scenes (id, "createdAt", "updatedAt", "workspaceId", "collectionId", title, "createdById", "lastEditedBy", version, "searchText") VALUES ('63d65c96-45d1-4b02-870d-1b51ceea0311', '2026-12-29T23:04:57.546Z', '2026-12-29T23:04:59.691Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', NULL, 'Plan', 'ann', 'ann', 4, 'plan quote '' " \  � 😀 é é 日本語 ‮abc why measure größe 箱 "x"');
INSERT INTO public.scenes (id, "createdAt", "updatedAt", "workspaceId", "collectionId", title, "createdById", "lastEditedBy", version, "searchText") VALUES ('9c9b4e44-55c6-46d6-829b-33b98e886dd7', '2026-12-29T23:04:57.731Z', '2026-12-29T23:05:00.070Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', '61ebe86a-d252-440e-a8b3-e5fb3ac1d940', 'Filed', 'ann', 'bob', 1, 'filed drawn größe');


--
-- Data for Name: seats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seats ("clientId", "sceneId", "userId", "joinedAt", "seenAt") VALUES ('6388b82d-597a-47eb-95d2-6b14fc7eac10', '63d65c96-45d1-4b02-870d-1b51ceea0311', 'ann', '2026-12-29T23:04:57.931Z', '2026-12-29T23:04:57.931Z');


--
-- Data for Name: shares; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shares (id, "createdAt", "updatedAt", "sceneId", title, "createdById", "expiresAt", "revokedAt", content) VALUES ('f96d0beb9057a0d99082e0733a39d065', '2026-12-29T23:04:57.840Z', '2026-12-29T23:04:57.840Z', '63d65c96-45d1-4b02-870d-1b51ceea0311', 'Plan', 'ann', NULL, NULL, '{"elements":[{"type":"image","id":"picture","x":0,"y":0,"width":160,"height":80,"angle":0,"strokeColor":"#1e1e1e","backgroundColor":"transparent","fillStyle":"solid","strokeWidth":2,"strokeStyle":"solid","roughness":1,"opacity":100,"roundness":null,"groupIds":[],"frameId":null,"boundElements":null,"link":null,"locked":false,"isDeleted":false,"seed":412608964,"version":1,"versionNonce":0,"updated":1,"fileId":"bc09c2590d2502c8ffaf1a3c09aa89df222e03d186a8daa0c7fce6321fb6e928","status":"saved","scale":[1,1],"crop":null,"index":"a0"},{"type":"text","id":"odd","x":0,"y":0,"width":381,"height":50,"angle":0,"strokeColor":"#1e1e1e","backgroundColor":"transparent","fillStyle":"solid","strokeWidth":2,"strokeStyle":"solid","roughness":1,"opacity":100,"roundness":null,"groupIds":[],"frameId":null,"boundElements":null,"link":null,"locked":false,"isDeleted":false,"seed":1453346479,"version":1,"versionNonce":0,"updated":1,"fontSize":20,"fontFamily":5,"lineHeight":1.25,"textAlign":"left","verticalAlign":"top","containerId":null,"autoResize":true,"text":"quote '' \" \\   \u0000 \ud800 😀 é é 日本語 ‮abc\n","originalText":"quote '' \" \\   \u0000 \ud800 😀 é é 日本語 ‮abc\r\n","index":"a1"},{"type":"note","id":"why","x":0,"y":0,"width":160,"height":80,"angle":0,"strokeColor":"#1e1e1e","backgroundColor":"#fff9db","fillStyle":"solid","strokeWidth":1,"strokeStyle":"solid","roughness":0,"opacity":100,"roundness":null,"groupIds":[],"frameId":null,"boundElements":null,"link":null,"locked":false,"isDeleted":false,"seed":209323804,"version":1,"versionNonce":0,"updated":1,"noteContent":"[{\"type\":\"heading\",\"props\":{\"level\":2},\"content\":[{\"type\":\"text\",\"text\":\"Why\",\"styles\":{}}]},{\"type\":\"checkListItem\",\"props\":{\"checked\":false},\"content\":[{\"type\":\"text\",\"text\":\"Measure\",\"styles\":{}}]}]","index":"a2"}],"appState":{},"files":{"bc09c2590d2502c8ffaf1a3c09aa89df222e03d186a8daa0c7fce6321fb6e928":{"id":"bc09c2590d2502c8ffaf1a3c09aa89df222e03d186a8daa0c7fce6321fb6e928","mimeType":"image/png","created":1798585497753,"dataURL":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=="}}}');
INSERT INTO public.shares (id, "createdAt", "updatedAt", "sceneId", title, "createdById", "expiresAt", "revokedAt", content) VALUES ('fe749a45ad713e096509bf3bec3ef838', '2026-12-29T23:04:57.854Z', '2026-12-29T23:04:57.854Z', NULL, 'Shared diagram', 'ann', '2999-01-01T00:00:00.000Z', NULL, '{"elements":[{"type":"rectangle","id":"loose","x":0,"y":0,"width":160,"height":80,"angle":0,"strokeColor":"#1e1e1e","backgroundColor":"transparent","fillStyle":"solid","strokeWidth":2,"strokeStyle":"solid","roughness":1,"opacity":100,"roundness":null,"groupIds":[],"frameId":null,"boundElements":null,"link":null,"locked":false,"isDeleted":false,"seed":1188589440,"version":1,"versionNonce":0,"updated":1,"index":"a0"}],"appState":{},"files":{}}');
INSERT INTO public.shares (id, "createdAt", "updatedAt", "sceneId", title, "createdById", "expiresAt", "revokedAt", content) VALUES ('b0abc967171279c6dd73628856497813', '2026-12-29T23:04:57.873Z', '2026-12-29T23:04:57.890Z', '9c9b4e44-55c6-46d6-829b-33b98e886dd7', 'Filed', 'ann', NULL, '2026-12-29T23:04:57.890Z', '');


--
-- Data for Name: team_collections; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.team_collections (id, "createdAt", "updatedAt", "workspaceId", "teamId", "collectionId") VALUES ('406ca8d7-7af5-429a-b306-3b01c587f508', '2026-12-29T23:04:57.690Z', '2026-12-29T23:04:57.690Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', '0b6b2073-923d-416b-8c6c-af5920e26b6d', 'e93a82a6-298b-4800-8f5a-32e313114f98');


--
-- Data for Name: team_members; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.team_members (id, "createdAt", "updatedAt", "workspaceId", "teamId", "userId") VALUES ('d838aa76-a49d-4267-8db9-2b78b4cc206e', '2026-12-29T23:04:57.652Z', '2026-12-29T23:04:57.652Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', '0b6b2073-923d-416b-8c6c-af5920e26b6d', 'ann');
INSERT INTO public.team_members (id, "createdAt", "updatedAt", "workspaceId", "teamId", "userId") VALUES ('3c6535a8-cc53-4fb6-bc0e-a404d1f1e30c', '2026-12-29T23:04:57.666Z', '2026-12-29T23:04:57.666Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', '0b6b2073-923d-416b-8c6c-af5920e26b6d', 'bob');


--
-- Data for Name: teams; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.teams (id, "createdAt", "updatedAt", "workspaceId", name) VALUES ('0b6b2073-923d-416b-8c6c-af5920e26b6d', '2026-12-29T23:04:57.630Z', '2026-12-29T23:04:57.630Z', 'd70c1f2a-c153-45ad-ad13-fff9fe1d0435', 'Designers');


--
-- Data for Name: workspaces; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.workspaces (id, "createdAt", "updatedAt", name, "createdById", "aiEnabled") VALUES ('d70c1f2a-c153-45ad-ad13-fff9fe1d0435', '2026-12-29T23:04:57.453Z', '2026-12-29T23:04:57.453Z', 'Studio', 'ann', 1);
INSERT INTO public.workspaces (id, "createdAt", "updatedAt", name, "createdById", "aiEnabled") VALUES ('40dbd0a5-0d41-4427-9c22-629eff680161', '2026-12-29T23:05:00.096Z', '2026-12-29T23:05:00.096Z', 'Bob''s own', 'bob', 1);


--
-- Name: activity activity_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.activity
    ADD CONSTRAINT activity_key PRIMARY KEY (id);


--
-- Name: assets assets_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assets
    ADD CONSTRAINT assets_key PRIMARY KEY ("sceneId", "fileId");


--
-- Name: collections collections_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.collections
    ADD CONSTRAINT collections_key PRIMARY KEY (id);


--
-- Name: members members_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_key PRIMARY KEY (id);


--
-- Name: meta meta_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meta
    ADD CONSTRAINT meta_key PRIMARY KEY (key);


--
-- Name: team_collections one_link; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.team_collections
    ADD CONSTRAINT one_link UNIQUE ("collectionId", "teamId");


--
-- Name: members one_membership; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT one_membership UNIQUE ("workspaceId", "userId");


--
-- Name: teams one_team_name; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.teams
    ADD CONSTRAINT one_team_name UNIQUE ("workspaceId", name);


--
-- Name: team_members one_team_place; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.team_members
    ADD CONSTRAINT one_team_place UNIQUE ("teamId", "userId");


--
-- Name: rooms rooms_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_key PRIMARY KEY ("sceneId");


--
-- Name: scene_snapshots scene_snapshots_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.scene_snapshots
    ADD CONSTRAINT scene_snapshots_key PRIMARY KEY ("sceneId");


--
-- Name: scene_versions scene_versions_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.scene_versions
    ADD CONSTRAINT scene_versions_key PRIMARY KEY ("sceneId", version);


--
-- Name: scenes scenes_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.scenes
    ADD CONSTRAINT scenes_key PRIMARY KEY (id);


--
-- Name: seats seats_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_key PRIMARY KEY ("clientId");


--
-- Name: shares shares_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shares
    ADD CONSTRAINT shares_key PRIMARY KEY (id);


--
-- Name: team_collections team_collections_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.team_collections
    ADD CONSTRAINT team_collections_key PRIMARY KEY (id);


--
-- Name: team_members team_members_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.team_members
    ADD CONSTRAINT team_members_key PRIMARY KEY (id);


--
-- Name: teams teams_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.teams
    ADD CONSTRAINT teams_key PRIMARY KEY (id);


--
-- Name: workspaces workspaces_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workspaces
    ADD CONSTRAINT workspaces_key PRIMARY KEY (id);


--
-- Name: activity_sceneId; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "activity_sceneId" ON public.activity USING btree ("sceneId");


--
-- Name: activity_workspaceId_createdAt; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "activity_workspaceId_createdAt" ON public.activity USING btree ("workspaceId", "createdAt");


--
-- Name: collections_workspaceId; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "collections_workspaceId" ON public.collections USING btree ("workspaceId");


--
-- Name: members_userId; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "members_userId" ON public.members USING btree ("userId");


--
-- Name: scenes_workspaceId_updatedAt; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "scenes_workspaceId_updatedAt" ON public.scenes USING btree ("workspaceId", "updatedAt");


--
-- Name: seats_sceneId; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "seats_sceneId" ON public.seats USING btree ("sceneId");


--
-- Name: shares_createdById; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "shares_createdById" ON public.shares USING btree ("createdById");


--
-- Name: shares_expiresAt; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "shares_expiresAt" ON public.shares USING btree ("expiresAt");


--
-- Name: shares_sceneId; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "shares_sceneId" ON public.shares USING btree ("sceneId");


--
-- Name: team_collections_workspaceId; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "team_collections_workspaceId" ON public.team_collections USING btree ("workspaceId");


--
-- Name: team_members_workspaceId_userId; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "team_members_workspaceId_userId" ON public.team_members USING btree ("workspaceId", "userId");


--
-- Name: activity activity_workspaceId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.activity
    ADD CONSTRAINT "activity_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES public.workspaces(id) ON DELETE CASCADE;


--
-- Name: assets assets_sceneId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assets
    ADD CONSTRAINT "assets_sceneId_fkey" FOREIGN KEY ("sceneId") REFERENCES public.scenes(id) ON DELETE CASCADE;


--
-- Name: collections collections_workspaceId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.collections
    ADD CONSTRAINT "collections_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES public.workspaces(id) ON DELETE CASCADE;


--
-- Name: members members_workspaceId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT "members_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES public.workspaces(id) ON DELETE CASCADE;


--
-- Name: rooms rooms_sceneId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT "rooms_sceneId_fkey" FOREIGN KEY ("sceneId") REFERENCES public.scenes(id) ON DELETE CASCADE;


--
-- Name: scene_snapshots scene_snapshots_sceneId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.scene_snapshots
    ADD CONSTRAINT "scene_snapshots_sceneId_fkey" FOREIGN KEY ("sceneId") REFERENCES public.scenes(id) ON DELETE CASCADE;


--
-- Name: scene_versions scene_versions_sceneId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.scene_versions
    ADD CONSTRAINT "scene_versions_sceneId_fkey" FOREIGN KEY ("sceneId") REFERENCES public.scenes(id) ON DELETE CASCADE;


--
-- Name: scenes scenes_workspaceId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.scenes
    ADD CONSTRAINT "scenes_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES public.workspaces(id) ON DELETE CASCADE;


--
-- Name: seats seats_sceneId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT "seats_sceneId_fkey" FOREIGN KEY ("sceneId") REFERENCES public.scenes(id) ON DELETE CASCADE;


--
-- Name: shares shares_sceneId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shares
    ADD CONSTRAINT "shares_sceneId_fkey" FOREIGN KEY ("sceneId") REFERENCES public.scenes(id) ON DELETE CASCADE;


--
-- Name: team_collections team_collections_collectionId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.team_collections
    ADD CONSTRAINT "team_collections_collectionId_fkey" FOREIGN KEY ("collectionId") REFERENCES public.collections(id) ON DELETE CASCADE;


--
-- Name: team_collections team_collections_teamId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.team_collections
    ADD CONSTRAINT "team_collections_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES public.teams(id) ON DELETE CASCADE;


--
-- Name: team_collections team_collections_workspaceId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.team_collections
    ADD CONSTRAINT "team_collections_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES public.workspaces(id) ON DELETE CASCADE;


--
-- Name: team_members team_members_teamId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.team_members
    ADD CONSTRAINT "team_members_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES public.teams(id) ON DELETE CASCADE;


--
-- Name: team_members team_members_workspaceId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.team_members
    ADD CONSTRAINT "team_members_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES public.workspaces(id) ON DELETE CASCADE;


--
-- Name: teams teams_workspaceId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.teams
    ADD CONSTRAINT "teams_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES public.workspaces(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--

